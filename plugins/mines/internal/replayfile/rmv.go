package replayfile

import (
	"bytes"
	"math"

	"example.com/gridgame/plugins/mines/internal/charset"
	"example.com/gridgame/plugins/mines/internal/mouse"
)

// Viennasweeper writes RMV.
const (
	nameRMV      = "RMV"
	rmvSignature = "*rmv"
	// Version 1 counts pixels from the corner of its window.
	rmvLeftMargin, rmvTopMargin = 12, 56
)

// The sections, in order. Version 1 has no extensions, and version 2 no result.
const (
	rmvResult = iota
	rmvBanner
	rmvPlayer
	rmvBoard
	rmvFlags
	rmvProperties
	rmvExtensions
	rmvEvents
	rmvChecksum
	rmvSections
)

// The codes of events, beside those of mouse.Motion to mouse.MiddleUp.
const (
	rmvTimestamp = 0
	rmvFirstLook = 9
	rmvLost      = 15
	rmvWon       = 16
	rmvAbandoned = 17
	rmvShortMove = 28
)

var rmvEndings = [256]ending{rmvLost: lost, rmvWon: won, rmvAbandoned: unfinished}

func resemblesRMV(file []byte) bool { return bytes.HasPrefix(file, []byte(rmvSignature)) }

// rmvReader fills contents from the sections of a file.
type rmvReader struct {
	cursor
	contents
	version int
	// starts holds the offset of each section, and last the end.
	starts [rmvSections + 1]int
}

func readRMV(file []byte) (contents, error) {
	r := rmvReader{cursor: cursor{format: nameRMV, file: file}}
	r.SquareSize = usualSquare
	r.header()
	var name []byte
	r.section(rmvPlayer, func() {
		if fields := r.number(2); fields > 0 {
			name = r.counted()
		}
	})
	r.section(rmvBoard, func() {
		r.take(4) // the date
		board, mines := r.size()
		r.Layout = r.mines(board, mines, coordinates{})
	})
	r.section(rmvProperties, func() { r.properties(name) })
	r.section(rmvFlags, r.flags)
	r.section(rmvEvents, r.events)
	return r.contents, r.err
}

func (r *rmvReader) header() {
	for _, b := range []byte(rmvSignature + "\x00") {
		r.between(int(b), int(b))
	}
	r.version = r.between(1, 2)
	absent := rmvExtensions
	if r.version == 2 {
		absent = rmvResult
		r.take(2) // the program and its version
	}
	r.take(4) // the size of the file, which is not always right
	var lengths [rmvSections]int
	for section := range lengths {
		if section == rmvEvents {
			lengths[section] = r.number(4)
		} else if section != absent {
			lengths[section] = r.number(2)
		}
	}
	r.starts[0] = r.at
	for section, length := range lengths {
		r.take(length)
		r.starts[section+1] = r.at
	}
}

// section reads one, which must not run into the next.
func (r *rmvReader) section(section int, read func()) {
	if r.err != nil {
		return
	}
	whole := r.file
	r.file, r.at = whole[:r.starts[section+1]], r.starts[section]
	read()
	r.file = whole
}

// properties also decodes the player's name, since they say how.
func (r *rmvReader) properties(name []byte) {
	r.Questions = r.number(1) != 0
	r.take(1) // whether flags were used
	r.cheat = r.mode(1)
	r.take(1) // the level
	r.player = charset.Name(name)
	if r.version == 2 {
		r.take(2) // the 3BV
		r.SquareSize = r.between(1, math.MaxUint8)
	} else if !bytes.HasPrefix(r.file[r.at:], []byte{1}) {
		r.player = charset.LegacyName(name)
	}
}

func (r *rmvReader) flags() {
	if r.left() == 0 {
		return
	}
	for count := r.number(2); count > 0 && r.err == nil; count-- {
		col, row := r.between(0, r.Layout.Cols-1), r.between(0, r.Layout.Rows-1)
		r.Events = append(r.Events, mouse.Event{Kind: mouse.EarlyFlag, X: int32(col * r.SquareSize), Y: int32(row * r.SquareSize)})
	}
}

func (r *rmvReader) events() {
	var last mouse.Event
	for r.err == nil {
		switch code := r.number(1); {
		case code == rmvTimestamp && r.version == 1:
			r.take(4)
		case code >= int(mouse.Motion) && code <= int(mouse.MiddleUp):
			first := last.Kind == 0
			last = r.mouseEvent(mouse.Kind(code))
			if first && last.Kind == mouse.LeftUp {
				// The first press is not recorded.
				r.Events = append(r.Events, mouse.Event{At: last.At, X: last.X, Y: last.Y, Kind: mouse.LeftDown})
			}
			r.Events = append(r.Events, last)
		case code == rmvShortMove && r.version == 2:
			at, steps := last.At+r.millis(1), int8(r.number(1))
			last = mouse.Event{At: at, X: last.X + int32(steps>>4), Y: last.Y + int32(steps<<4>>4), Kind: mouse.Motion}
			r.Events = append(r.Events, last)
		case rmvEndings[code] != 0:
			r.endings = append(r.endings, r.endingAt(r.at-1, rmvEndings[code]))
			r.stored = r.storedMillis(3)
			return
		case code >= rmvFirstLook && code < rmvShortMove:
			r.take(2) // the square whose look changed
		default:
			r.reject(r.at - 1)
		}
	}
}

func (r *rmvReader) mouseEvent(kind mouse.Kind) mouse.Event {
	e := mouse.Event{Kind: kind, At: r.millis(3)}
	r.take(1) // the buttons held
	e.X, e.Y = r.signed16(), r.signed16()
	if r.version == 1 {
		e.X, e.Y = e.X-rmvLeftMargin, e.Y-rmvTopMargin
	}
	return e
}
