package move

import "example.com/gridgame/framework"

// Random returns a move of the verb's shape that passes Fit, on a board of two squares or
// more. A second square is mostly near the first, as few games reach far.
func (v Verb) Random(random *framework.Rand, rows, cols int) framework.Move {
	m := framework.Move{Verb: v.Name}
	if v.Shape == framework.WholeBoard {
		return m
	}
	m.At = framework.Point{Row: random.IntN(rows), Col: random.IntN(cols)}
	reach := []int{1, 1, 2, max(rows, cols)}[random.IntN(4)]
	near := func(at, side int) int { return min(max(at+random.IntN(2*reach+1)-reach, 0), side-1) }
	switch v.Shape {
	case framework.Value:
		values := []rune(v.Values)
		m.Value = values[random.IntN(len(values))]
	case framework.Stroke:
		m.To = v.Snap(m.At, framework.Point{Row: near(m.At.Row, rows), Col: near(m.At.Col, cols)})
	case framework.Pair:
		m.To = m.At
		for m.To == m.At && rows*cols > 1 {
			m.To = framework.Point{Row: near(m.At.Row, rows), Col: near(m.At.Col, cols)}
		}
	default:
	}
	return m
}
