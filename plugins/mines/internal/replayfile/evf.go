package replayfile

import (
	"math"

	"example.com/gridgame/plugins/mines/internal/charset"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/mouse"
	"example.com/gridgame/plugins/mines/internal/say"
)

// Metasweeper writes EVF.
const (
	nameEVF     = "EVF"
	evfLatest   = 4
	evfChecksum = 32
	// The bits of the summary.
	evfWon, evfConverted, evfUnused = 0x80, 0x08, 0x07
)

// The codes of events, beside those of mouse.Motion to mouse.MiddleChange.
const (
	evfEnd                    = 0
	evfRestarted              = 81
	evfGameWon, evfGameLost   = 82, 83
	evfError                  = 99
	evfFirstLook, evfLastLook = 100, 121
	evfNumber, evfString      = 200, 201
	// evfPause ends the events before version 4, with no checksum.
	evfPause = 255
)

var evfEndings = [256]ending{evfGameWon: won, evfGameLost: lost}

// evfReader fills contents from a file.
type evfReader struct {
	cursor
	contents
	version, summary int
	board            grid.Grid
	mineTotal        int
}

func resemblesEVF(file []byte) bool {
	r := evfReader{cursor: cursor{format: nameEVF, file: file}}
	r.header()
	return r.err == nil && r.summary&evfUnused == 0
}

func readEVF(file []byte) (contents, error) {
	r := evfReader{cursor: cursor{format: nameEVF, file: file}}
	r.header()
	r.cheat = r.mode(2)
	// The setting for question marks means "on" to some writers and "off" to others.
	r.maybeQuestions = true
	r.endings = append(r.endings, r.endingAt(1, wonIf(r.summary&evfWon != 0)))
	if r.version == evfLatest {
		r.latestNames()
		r.bitmap()
		r.strings(r.number(2)) // the names of further figures
		r.relativeEvents()
	} else {
		r.earlyNames()
		r.bitmap()
		r.absoluteEvents()
	}
	return r.contents, r.err
}

func (r *evfReader) header() {
	r.version, r.summary = r.between(0, evfLatest), r.number(1)
	if r.version >= 3 {
		r.take(1) // the settings
	}
	turned, mines := r.size()
	r.board, r.mineTotal = grid.Grid{Rows: turned.Cols, Cols: turned.Rows}, mines
	r.SquareSize = r.between(1, math.MaxUint8)
}

// strings skips some, each of which ends with a zero byte.
func (r *evfReader) strings(count int) {
	for ; count > 0 && r.err == nil; count-- {
		r.until("\x00")
	}
}

func (r *evfReader) earlyNames() {
	r.take(2) // the 3BV
	r.stored = r.storedMillis(3)
	r.strings(1) // the program
	r.player = charset.Name(r.until("\x00"))
	r.strings(5) // the competition, a unique name, the start, the end and the country
	if r.version >= 2 {
		r.strings(1) // the device
	}
}

func (r *evfReader) latestNames() {
	r.take(2) // the 3BV
	r.stored = r.storedMillis(4)
	r.take(2 + 8 + 8) // the country, the start and the end
	r.strings(1)      // the program
	if r.summary&evfConverted != 0 {
		r.strings(2) // the converter and the source's encoding
	}
	r.player = charset.Name(r.until("\x00"))
	r.strings(2)        // the competition and a unique name
	r.take(r.number(2)) // the device
}

// bitmap reads the mines, a bit for each square.
func (r *evfReader) bitmap() {
	start := r.at
	bits := r.take((r.board.Squares() + 7) / 8)
	if r.err != nil {
		return
	}
	r.Layout = core.Layout{Grid: r.board, Mined: make([]bool, r.board.Squares())}
	for square := range r.Layout.Mined {
		r.Layout.Mined[square] = bits[square/8]&(0x80>>(square%8)) != 0
	}
	if mines := r.Layout.Mines(); mines != r.mineTotal {
		r.fail(start, say.Text("foreign.mine-count").Int("Found", mines).Int("Want", r.mineTotal))
	}
}

func (r *evfReader) absoluteEvents() {
	const record = 8
	r.Events = make([]mouse.Event, 0, r.left()/record)
	for r.err == nil {
		switch code := r.number(1); {
		case code == evfEnd:
			r.take(evfChecksum)
			return
		case code == evfPause:
			return
		case code <= int(mouse.MiddleChange):
			r.Events = append(r.Events, mouse.Event{Kind: mouse.Kind(code), At: r.millis(3), X: int32(r.number(2)), Y: int32(r.number(2))})
		default:
			r.reject(r.at - 1)
		}
	}
}

func (r *evfReader) relativeEvents() {
	const record = 6
	r.Events = make([]mouse.Event, 0, r.left()/record)
	var now mouse.Event
	for r.err == nil {
		switch code := r.number(1); {
		case code == evfEnd:
			r.take(r.number(2)) // the checksum
			return
		case code == evfPause:
			now.At += r.millis(2)
		case code <= int(mouse.MiddleChange):
			now = mouse.Event{Kind: mouse.Kind(code), At: now.At + r.millis(1), X: now.X + r.signed16(), Y: now.Y + r.signed16()}
			r.Events = append(r.Events, now)
		case evfEndings[code] != 0:
			r.endings = append(r.endings, r.endingAt(r.at-1, evfEndings[code]))
			now.At += r.millis(1)
		case code == evfRestarted, code == evfError:
			now.At += r.millis(1)
		case code >= evfFirstLook && code <= evfLastLook:
			now.At += r.millis(1)
			r.take(2) // the square
		case code == evfNumber:
			now.At += r.millis(1)
			r.take(2 + 8) // the figure's key and value
		case code == evfString:
			now.At += r.millis(1)
			r.take(2) // the figure's key
			r.strings(1)
		default:
			r.reject(r.at - 1)
		}
	}
}
