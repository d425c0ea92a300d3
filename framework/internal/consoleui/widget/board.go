package widget

import (
	"slices"

	"github.com/charmbracelet/x/ansi"

	"example.com/gridgame/framework"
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
	rows, cols axis
	shape      shape
	// rules says which rows and columns have a thick edge before them.
	rules scene.Layout
}

// shape is the room that the parts of a board take.
type shape struct {
	// width and height are those of a square.
	width, height int
	// left and top are taken by the headers, and clue by one label of those on the left.
	left, top, clue int
	// sideBar and footBar are true for the scroll bars that show.
	sideBar, footBar bool
}

func (s shape) large() bool { return s.height > 1 }

// Fit makes the view of a board fit a space, and reports whether that changed it.
func (b *Board) Fit(shown scene.Scene, width, height int) (changed bool) {
	before := *b
	rows, cols := shown.Game.Size()
	b.rules, b.shape = shown.Layout(), headerRoom(shown, width, height)
	width, height = width-b.shape.left, height-b.shape.top
	across, down := rulesIn(b.rules.ColRules), rulesIn(b.rules.RowRules)
	label, s := b.rules.Label, &b.shape
	if label > 0 {
		label = max(label, 4) // The board then keeps its size as a game's numbers grow.
	}
	switch large, medium := max(largeWidth, label+4), max(mediumWidth, label+2); {
	case cols*large+across <= width && 2*rows+1 <= height:
		s.width, s.height = large, 2
	case b.rules.Detailed && cols*medium+across <= width:
		s.width, s.height = medium, 1
	default:
		s.width, s.height = max(smallWidth, b.rules.Label+1), 1
	}
	// Each bar takes room, which may call for the other.
	for range 2 * count(!s.large()) {
		s.footBar = height > 1 && cols*s.width+across > width-count(s.sideBar)
		s.sideBar = width > s.width && rows+down > height-count(s.footBar)
	}
	b.rows.resize(fitting(height-count(s.footBar), s.height, down*count(!s.large())), rows)
	b.cols.resize(fitting(width-count(s.sideBar), s.width, across), cols)
	return b.rows != before.rows || b.cols != before.cols || b.shape != before.shape
}

// headerRoom leaves the squares at least half of a space.
func headerRoom(shown scene.Scene, width, height int) (s shape) {
	beside, above := shown.Headers()
	for _, h := range beside {
		for _, label := range h.Labels {
			s.clue = max(s.clue, ansi.StringWidth(label), 1)
		}
	}
	s.left, s.top = min(beside.Depth()*(s.clue+1), width/2), min(above.Depth(), height/2)
	return s
}

// fitting returns how many squares surely fit some room, with up to so many rules between them.
func fitting(room, size, rules int) int { return max((room-rules)/size, (room+1)/(size+1), 1) }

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

// ruled reports whether a rule is drawn before the nth square in view.
func (a *axis) ruled(rules []bool, n int) bool {
	return n > 0 && n < a.shown && rules != nil && rules[a.first+n]
}

// starts returns where each square in view begins, and then where the last ends.
func (a *axis) starts(rules []bool, from, size int) []int {
	starts := []int{from}
	for n := 1; n <= a.shown; n++ {
		starts = append(starts, starts[n-1]+size+count(a.ruled(rules, n)))
	}
	return starts
}

// places returns the starts of the columns and of the rows. Two large squares share a line,
// which counts for the upper one and holds their rule.
func (b *Board) places() (xs, ys []int) {
	xs = b.cols.starts(b.rules.ColRules, b.shape.left, b.shape.width)
	if b.shape.large() {
		return xs, b.rows.starts(nil, b.shape.top+1, b.shape.height)
	}
	return xs, b.rows.starts(b.rules.RowRules, b.shape.top, b.shape.height)
}

// Size returns the columns and lines that the view takes, with its scroll bars.
func (b *Board) Size() (width, height int) {
	xs, ys := b.places()
	return xs[len(xs)-1] + count(b.shape.sideBar), ys[len(ys)-1] + count(b.shape.footBar)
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
	xs, ys := b.places()
	x, y = x-xs[0], y-ys[0]
	switch width, height := xs[len(xs)-1]-xs[0], ys[len(ys)-1]-ys[0]; {
	case b.shape.sideBar && x == width && y >= 0 && y < height:
		b.rows.jump(y, height)
	case b.shape.footBar && y == height && x >= 0 && x < width:
		b.cols.jump(x, width)
	}
}

// At returns the square at a place in the view, or false.
func (b *Board) At(x, y int) (framework.Point, bool) {
	xs, ys := b.places()
	if b.shape.large() && y == b.shape.top {
		y++
	}
	col, _ := slices.BinarySearch(xs, x+1)
	row, _ := slices.BinarySearch(ys, y+1)
	inside := col > 0 && row > 0 && col < len(xs) && row < len(ys)
	return framework.Point{Row: b.rows.first + row - 1, Col: b.cols.first + col - 1}, inside
}
