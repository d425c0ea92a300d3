package widget

import (
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/geometry"
	"example.com/gridgame/framework/internal/play/scene"
)

// A character is about twice as high as it is wide, so these are near to square.
// A large square is two lines high, and the others are one.
const (
	largeWidth  = 5
	mediumWidth = 3
	smallWidth  = 2
)

// Board is a view of a board. The squares are as large as lets all of them fit, and else
// small, and then the view may scroll.
type Board struct {
	geometry geometry.Board
	// rows and cols count the squares that are drawn, which begin with the ring.
	rows, cols axis
	shape      shape
	survey     scene.Survey
}

// shape is the room that the parts of a board take.
type shape struct {
	// width and height are those of a square, and shift is how far the even rows of hexagons are
	// moved to the right.
	width, height, shift int
	headers              headerRoom
	// sideBar and footBar are true for the scroll bars that show.
	sideBar, footBar bool
}

func (s shape) large() bool { return s.height > 1 }

// ring returns how many squares of its far side show around a board that wraps.
func (b *Board) ring() int { return count(b.geometry.Grid == framework.Wrapped) }

// Fit makes the view of a board fit a space, and reports whether that changed it.
func (b *Board) Fit(shown scene.Scene, width, height int) (changed bool) {
	before := *b
	b.geometry, b.survey = shown.Game.Geometry(), shown.Survey()
	rows, cols := b.geometry.Rows+2*b.ring(), b.geometry.Cols+2*b.ring()
	if b.ring() > 0 {
		// A rule parts the board from the ring.
		b.survey.RowRules, b.survey.ColRules = withRing(b.survey.RowRules), withRing(b.survey.ColRules)
	}
	across, down := rulesIn(b.survey.ColRules), rulesIn(b.survey.RowRules)
	clues := shown.Headers()
	// Neither the labels of the squares nor those above and below them may run together.
	small := max(smallWidth, b.survey.Label+1, clues.Top.Widest()+1, clues.Bottom.Widest()+1)
	headers := roomFor(clues, max(width*2/5, width-small*cols-across), max(height*2/5, height-rows-down))
	width, height = width-headers.left-headers.right, height-headers.top-headers.bottom
	b.shape = b.largestShape(shown, cols, width-across, small, 2*rows+1 <= height)
	s := &b.shape
	s.headers, width = headers, width-s.shift
	// Each bar takes room, which may call for the other.
	for range 2 * count(!s.large()) {
		s.footBar = height > 1 && cols*s.width+across > width-count(s.sideBar)
		s.sideBar = width > s.width && rows+down > height-count(s.footBar)
	}
	b.rows.resize(b.fitting(height-count(s.footBar), s.height, down*count(!s.large())), rows)
	b.cols.resize(b.fitting(width-count(s.sideBar), s.width, across), cols)
	return b.rows != before.rows || b.cols != before.cols || b.shape != before.shape
}

func withRing(rules []bool) []bool {
	return slices.Concat([]bool{false, true}, rules[1:len(rules)-1], []bool{true, false})
}

// largestShape returns the largest squares of which so many fit a width, or else those that are
// small columns wide. High says whether there are lines enough for large ones.
func (b *Board) largestShape(shown scene.Scene, cols, width, small int, high bool) shape {
	label := b.survey.Label
	if label > 0 {
		label = max(label, 4) // The board then keeps its size as a game's numbers grow.
	}
	sized := func(width, height int) shape {
		if b.geometry.Grid != framework.Hexagons {
			return shape{width: width, height: height}
		}
		// Only an even width can be shifted by half.
		return shape{width: width + width%2, height: height, shift: (width + 1) / 2}
	}
	fits := func(s shape) bool { return cols*s.width+s.shift <= width }
	large, medium := sized(max(largeWidth, label+4, small), 2), sized(max(mediumWidth, label+2, small), 1)
	wide := sized(max(large.width, b.survey.Corner), 1)
	switch {
	case b.survey.Framed && fits(wide) && (b.survey.Corner > 0 || shown.Game.Grammar().Has(framework.Value)):
		return wide // It has room for notes, and for a corner label in the rule above it.
	case b.survey.Framed:
		return sized(max(medium.width, b.survey.Corner), 1)
	case high && fits(large):
		return large
	case (b.survey.Detailed || medium.shift > 0) && fits(medium):
		return medium
	}
	return sized(small, 1)
}

// fitting returns how many squares surely fit some room, with up to so many rules between them.
func (b *Board) fitting(room, size, rules int) int {
	if b.survey.Framed {
		return max((room-1)/(size+1), 1)
	}
	return max((room-rules)/size, (room+1)/(size+1), 1)
}

func rulesIn(rules []bool) (n int) {
	for _, ruled := range rules {
		n += count(ruled)
	}
	return n
}

func count(present bool) int {
	if present {
		return 1
	}
	return 0
}

// rowRuled reports whether a rule is drawn before the nth row in view. Only a framed board has
// one before the first and after the last.
func (b *Board) rowRuled(n int) bool {
	return b.survey.Framed || n > 0 && n < b.rows.shown && b.survey.RowRules[b.rows.first+n]
}

// colRuled is the same for the nth column.
func (b *Board) colRuled(n int) bool {
	return b.survey.Framed || n > 0 && n < b.cols.shown && b.survey.ColRules[b.cols.first+n]
}

// starts returns where each of so many squares begins, and then where the last one's rule ends.
func starts(from, squares, size int, ruled func(n int) bool) []int {
	all := []int{from + count(ruled(0))}
	for n := 1; n <= squares; n++ {
		all = append(all, all[n-1]+size+count(ruled(n)))
	}
	return all
}

// places returns the starts of the columns and of the rows. Two large squares share a line,
// which counts for the upper one and holds their rule.
func (b *Board) places() (xs, ys []int) {
	s := b.shape
	xs = starts(s.headers.left, b.cols.shown, s.width, b.colRuled)
	if s.large() {
		return xs, starts(s.headers.top+1, b.rows.shown, s.height, func(int) bool { return false })
	}
	return xs, starts(s.headers.top, b.rows.shown, s.height, b.rowRuled)
}

// end returns the column and the line after the squares and their headers, where the scroll bars are.
func (b *Board) end() (x, y int) {
	xs, ys := b.places()
	return xs[len(xs)-1] + b.shape.shift + b.shape.headers.right, ys[len(ys)-1] + b.shape.headers.bottom
}

// Size returns the columns and lines that the view takes, with its scroll bars.
func (b *Board) Size() (width, height int) {
	x, y := b.end()
	return x + count(b.shape.sideBar), y + count(b.shape.footBar)
}

// InView returns how many rows and columns of squares show.
func (b *Board) InView() (rows, cols int) { return b.rows.shown, b.cols.shown }

// drawnAt returns the square that is drawn in a row and a column of the view. In the ring it is
// off the board.
func (b *Board) drawnAt(r, c int) framework.Point {
	return framework.Point{Row: b.rows.first + r - b.ring(), Col: b.cols.first + c - b.ring()}
}

// Nearest returns the square in view that is nearest to a point.
func (b *Board) Nearest(at framework.Point) framework.Point {
	ring := b.ring()
	return b.geometry.Nearest(framework.Point{Row: b.rows.nearest(at.Row+ring) - ring, Col: b.cols.nearest(at.Col+ring) - ring})
}

// Reveal scrolls to show a square with some others around it.
func (b *Board) Reveal(at framework.Point) {
	const margin = 2
	b.rows.reveal(at.Row+b.ring(), margin)
	b.cols.reveal(at.Col+b.ring(), margin)
}

// Scroll moves the view by so many rows and columns.
func (b *Board) Scroll(rows, cols int) {
	b.rows.scroll(rows)
	b.cols.scroll(cols)
}

// Jump scrolls as a click at a place in the view asks, if that is on a scroll bar.
func (b *Board) Jump(x, y int) {
	endX, endY := b.end()
	switch h := b.shape.headers; {
	case b.shape.sideBar && x == endX && y >= h.top && y < endY-h.bottom:
		b.rows.jump(y-h.top, endY-h.bottom-h.top)
	case b.shape.footBar && y == endY && x >= h.left && x < endX-h.right:
		b.cols.jump(x-h.left, endX-h.right-h.left)
	}
}

// Hit returns what lies at a place in the view, or false.
func (b *Board) Hit(x, y int) (geometry.Hit, bool) {
	xs, ys := b.places()
	if b.shape.large() && y == b.shape.headers.top {
		y++
	}
	r, down, inRow := b.locate(ys, y, b.shape.height)
	if b.geometry.Shifted(b.drawnAt(r, 0).Row) {
		x -= b.shape.shift
	}
	c, right, inCol := b.locate(xs, x, b.shape.width)
	at, onBoard := b.geometry.Real(b.drawnAt(r, c))
	return geometry.Hit{At: at, Right: right, Down: down}, inRow && inCol && onBoard
}

// locate returns which square holds a column or a line, and how far that is from the square's
// middle. A rule counts for the square before it, and the first rule for the first square.
func (b *Board) locate(starts []int, at, size int) (n int, fromMiddle float64, inside bool) {
	after, _ := slices.BinarySearch(starts, at+1)
	n = min(max(after-1, 0), max(len(starts)-2, 0))
	inside = at >= starts[0]-count(b.survey.Framed) && after < len(starts)
	return n, float64(at-starts[n]+1)/float64(size+1) - 0.5, inside
}
