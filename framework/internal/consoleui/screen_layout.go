package consoleui

// band is some lines of the screen.
type band struct{ top, height int }

func (b band) end() int         { return b.top + b.height }
func (b band) holds(y int) bool { return y >= b.top && y < b.end() }

// layout says where everything is. It depends on the sizes of the terminal and of
// the board alone, so nothing moves under the pointer during a game.
type layout struct {
	title, buttons, keys band
	// body holds a page, or else the status, the board, the pad and the message.
	body, status, board, pad, message band
	// left is the board's first column.
	left int
}

// layout gives up the least needed lines first on a low terminal.
func (p *picture) layout() (l layout) {
	from := func(height int) int {
		if p.height >= height {
			return 1
		}
		return 0
	}
	l.title = band{0, from(6)}
	l.buttons = band{l.title.end(), from(12)}
	l.keys = band{p.height - from(8), from(8)}
	l.body = band{l.buttons.end(), l.keys.top - l.buttons.end()}
	l.status.height, l.message.height = from(4), from(2)+from(14)+from(20)+from(40)

	l.pad.height = min(from(12), len(p.view.Pad))
	width, height := p.board.Size()
	spare := l.boardRoom() - height
	l.status.top = l.body.top + max(spare/2, 0)
	l.board = band{l.status.end(), height}
	l.pad.top = l.board.end()
	l.message.top = l.pad.end()
	l.left = max((p.width-width)/2, 0)
	return l
}

func (l layout) boardRoom() int {
	return l.body.height - l.status.height - l.pad.height - l.message.height
}

// fit sizes the board and the page for the terminal, and reports whether the board's
// view changed.
func (p *picture) fit() (resized bool) {
	l := p.layout()
	resized = p.board.Fit(p.view.Scene, p.width, l.boardRoom())
	if page := p.page(); page != nil {
		page.Fit(p.width, l.body.height)
	}
	return resized
}
