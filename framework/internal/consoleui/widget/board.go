package widget

import (
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/scene"
)

// A character is about twice as high as it is wide, so these are near to square.
// A large square is two lines high, and a small one is one.
const (
	largeWidth = 5
	smallWidth = 2
)

// Board is a view of a board. The squares are
// large if all of them fit so, and else small, and then the view may scroll.
type Board struct {
	rows, cols axis
	large      bool
	// sideBar and footBar are true for the scroll bars that show.
	sideBar, footBar bool
}

// Fit makes the view of a board of so many rows and columns fit a space.
func (b *Board) Fit(rows, cols, width, height int) {
	b.large = cols*largeWidth <= width && 2*rows+1 <= height
	// Each bar takes room, which may call for the other.
	b.sideBar, b.footBar = false, false
	for range 2 {
		b.footBar = height > 1 && cols*smallWidth > width-count(b.sideBar)
		b.sideBar = width > smallWidth && rows > height-count(b.footBar)
	}

	b.rows.resize(max(height-count(b.footBar), 1), rows)
	b.cols.resize(max((width-count(b.sideBar))/smallWidth, 1), cols)

}

func count(present bool) int {
	if present {
		return 1
	}
	return 0
}

// Size returns the columns and lines that the view takes, with its scroll bars.
func (b *Board) Size() (width, height int) {
	if b.large {
		return b.cols.shown * largeWidth, 2*b.rows.shown + 1
	}
	return b.cols.shown*smallWidth + count(b.sideBar), b.rows.shown + count(b.footBar)
}

// InView returns how many rows and columns of squares show.
func (b *Board) InView() (rows, cols int) { return b.rows.shown, b.cols.shown }

// Nearest returns the square in view that is nearest to a point.
func (b *Board) Nearest(at framework.Point) framework.Point {
	return framework.Point{Row: b.rows.nearest(at.Row), Col: b.cols.nearest(at.Col)}
}

// Reveal scrolls to show a square with some others around it.
func (b *Board) Reveal(at framework.Point) {
	const margin = 2
	b.rows.reveal(at.Row, margin)
	b.cols.reveal(at.Col, margin)
}

// Scroll moves the view by so many rows and columns.
func (b *Board) Scroll(rows, cols int) {
	b.rows.scroll(rows)
	b.cols.scroll(cols)
}

// Jump scrolls as a click at a place in the view asks, if that is on a scroll bar.
func (b *Board) Jump(x, y int) {
	width, height := b.cols.shown*smallWidth, b.rows.shown
	switch {
	case b.sideBar && x == width && y >= 0 && y < height:
		b.rows.jump(y, height)
	case b.footBar && y == height && x >= 0 && x < width:
		b.cols.jump(x, width)
	}
}

// At returns the square at a place in the view, or false. The line that two large
// squares share counts for the upper one.
func (b *Board) At(x, y int) (framework.Point, bool) {
	row, col := y, x/smallWidth
	if b.large {
		row, col = (y-1)/2, x/largeWidth
	}
	inside := x >= 0 && y >= 0 && row < b.rows.shown && col < b.cols.shown
	return framework.Point{Row: b.rows.first + row, Col: b.cols.first + col}, inside
}

// Draw returns the lines of the view. It asks the scene only for squares in view.
func (b *Board) Draw(theme Theme, shown scene.Scene) []string {
	squares := make([][]square, b.rows.shown)
	for r := range squares {
		squares[r] = make([]square, b.cols.shown)
		for c := range squares[r] {
			at := framework.Point{Row: b.rows.first + r, Col: b.cols.first + c}
			squares[r][c] = square{Square: shown.Square(at), at: at}
		}
	}
	if b.large {
		return b.drawLarge(theme, squares)
	}
	return b.drawSmall(theme, squares)
}

func (b *Board) drawLarge(theme Theme, squares [][]square) []string {
	var lines []string
	above := make([]pen, b.cols.shown)
	for _, row := range squares {
		var between, middle strings.Builder
		for c, s := range row {
			p := theme.pen(s)
			between.WriteString(seam(above[c], p))
			middle.WriteString(p.write(s.largeLabel()))
			above[c] = p
		}
		lines = append(lines, between.String(), middle.String())
	}
	var foot strings.Builder
	for _, p := range above {
		foot.WriteString(seam(p, pen{}))
	}
	return append(lines, foot.String())
}

func (b *Board) drawSmall(theme Theme, squares [][]square) []string {
	var lines []string
	side := b.rows.bar(theme, len(squares), upright())
	for r, row := range squares {
		var line strings.Builder
		for _, s := range row {
			p := theme.pen(s)
			// A small square has no room for brackets.
			p.underline = s.is(scene.Hovered)
			line.WriteString(p.write(s.smallLabel()))
		}
		if b.sideBar {
			line.WriteString(side[r])
		}
		lines = append(lines, line.String())
	}
	if b.footBar {
		lines = append(lines, strings.Join(b.cols.bar(theme, b.cols.shown*smallWidth, level()), ""))
	}
	return lines
}
