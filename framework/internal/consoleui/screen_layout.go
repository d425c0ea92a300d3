package consoleui

import (
	"cmp"
	"maps"
	"slices"

	"example.com/gridgame/framework"
)

// band is some lines of the screen.
type band struct{ top, height int }

func (b band) end() int         { return b.top + b.height }
func (b band) holds(y int) bool { return y >= b.top && y < b.end() }

// layout says where everything is. It depends on the sizes of the terminal and of
// the board alone, so nothing moves under the pointer during a game.
type layout struct {
	title, buttons, keys band
	// body holds a page, or else the status, the board and the message.
	body, status, board, message band
	// left is the board's first column.
	left int
}

// layout gives up the least needed lines first on a low terminal.
func (s *screen) layout() (l layout) {
	from := func(height int) int {
		if s.height >= height {
			return 1
		}
		return 0
	}
	l.title = band{0, from(6)}
	l.buttons = band{l.title.end(), from(12)}
	l.keys = band{s.height - from(8), from(8)}
	l.body = band{l.buttons.end(), l.keys.top - l.buttons.end()}
	l.status.height, l.message.height = from(4), from(2)+from(14)+from(20)+from(40)

	width, height := s.board.Size()
	spare := l.body.height - l.status.height - height - l.message.height
	l.status.top = l.body.top + max(spare/2, 0)
	l.board = band{l.status.end(), height}
	l.message.top = l.board.end()
	l.left = max((s.width-width)/2, 0)
	return l
}

// fit sizes the board and the page for the terminal.
func (s *screen) fit() {
	l := s.layout()
	rows, cols := s.session.Scene().Game.Size()
	s.board.Fit(rows, cols, s.width, l.body.height-l.status.height-l.message.height)
	if s.page != nil {
		s.page.Fit(s.width, l.body.height)
	}
}

// subject is what decides where the view of a large board belongs.
type subject struct {
	title string
	// advised is a square that advice points at, where hasAdvice is true.
	advised   framework.Point
	hasAdvice bool
}

// follow scrolls to the corner of a new game, and to what new advice points at.
func (s *screen) follow() {
	now := subject{title: s.session.Title()}
	now.advised, now.hasAdvice = pointedAt(s.session.Scene().Advice)
	const margin = 4
	switch {
	case now == s.followed:
	case now.hasAdvice:
		s.board.Reveal(now.advised, margin)
	case now.title != s.followed.title:
		s.board.Reveal(framework.Point{}, 0)
	}
	s.followed = now
}

// pointedAt returns the square that advice is most about, or false.
func pointedAt(advice framework.Advice) (framework.Point, bool) {
	switch {
	case advice.Suggest != nil:
		return advice.Suggest.At, true
	case len(advice.Marks) > 0:
		return slices.MinFunc(slices.Collect(maps.Keys(advice.Marks)), readingOrder), true
	}
	return framework.Point{}, false
}

func readingOrder(a, b framework.Point) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }
