package deduce_test

import "strings"

// drawing returns a picture with the makings of a real one: solid shapes, thin outlines and a
// few specks. Many such pictures have several solutions, and some need suppositions.
func drawing(rows, cols, seed int) []string {
	r := random(seed)
	filled := make([]bool, rows*cols)
	for range rows * cols / 100 {
		row, col, radius, isRing := r.IntN(rows), r.IntN(cols), 3+r.IntN(rows/5), r.IntN(2) == 0
		for i := range filled {
			down, right := i/cols-row, i%cols-col
			if far := down*down + right*right; far < radius*radius {
				filled[i] = far > (radius-2)*(radius-2) == isRing
			}
		}
	}
	var picture strings.Builder
	for _, isFilled := range filled {
		picture.WriteString(choose(isFilled, "#", "."))
	}
	return inRows(picture.String(), cols)
}
