package replayfile

import (
	"bytes"
	"regexp"
	"time"

	"example.com/gridgame/plugins/mines/internal/charset"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/mouse"
)

// Minesweeper Arbiter writes AVF, and so does FreeSweeper.
const (
	nameAVF        = "AVF"
	avfFreeSweeper = 0
	avfBeginner    = 3
	avfCustom      = 6
	avfQuestionsOn = 17
	avfRecord      = 8
	avfChecksum    = 17
)

// avfText matches the start of the text between the mines and the events.
var avfText = regexp.MustCompile(`\[[0-3]\|`)

var avfKinds = [256]mouse.Kind{
	1: mouse.Motion, 11: mouse.ShiftDown,
	3: mouse.LeftDown, 5: mouse.LeftUp, 21: mouse.LeftUp,
	9: mouse.RightDown, 17: mouse.RightUp, 145: mouse.RightUp,
	33: mouse.MiddleDown, 65: mouse.MiddleUp, 193: mouse.MiddleUp,
}

func resemblesAVF(file []byte) bool {
	c := &cursor{format: nameAVF, file: file}
	avfBoard(c)
	return c.err == nil
}

func readAVF(file []byte) (contents, error) {
	c := &cursor{format: nameAVF, file: file}
	read := contents{Log: mouse.Log{Layout: avfBoard(c), SquareSize: usualSquare}}
	text := avfText.FindIndex(file[c.at:])
	if text == nil {
		c.cutOff()
	}
	if c.err != nil {
		return contents{}, c.err
	}
	read.Questions = file[c.at+text[0]-2] == avfQuestionsOn
	c.take(text[1])
	read.stored = avfTime(c.until("]"))
	for c.err == nil && !avfFirstRecord(file[c.at:], read.Layout.Cols) {
		c.take(1)
	}
	read.Events = avfEvents(c)
	c.until("cs=")
	if file[0] == avfFreeSweeper {
		for i, b := range c.take(len(read.Events)) {
			read.Events[i].At += time.Duration(b&0x0F) * time.Millisecond
		}
	}
	c.take(avfChecksum)
	read.player = avfPlayer(c)
	return read, c.err
}

func avfBoard(c *cursor) core.Layout {
	c.take(5) // the version, and noise
	var board level
	if n := c.between(avfBeginner, avfCustom); n < avfCustom {
		board = levels()[n-avfBeginner]
	} else {
		board.Grid = grid.Grid{Cols: c.number(1) + 1, Rows: c.number(1) + 1}
		board.mines = c.mineCount(board.Grid)
	}
	return c.mines(board.Grid, board.mines, coordinates{rowFirst: true, from: 1})
}

// avfTime reads the time after the T that ends the text, as in "B127T50.25". Arbiter's clock
// starts at one second.
func avfTime(text []byte) storedTime {
	stored := parseStoredTime(string(text[bytes.LastIndexByte(text, 'T')+1:]))
	stored.took -= time.Second
	return stored
}

// avfFirstRecord tells an event in the first second from the check bytes before it.
func avfFirstRecord(rest []byte, cols int) bool {
	return len(rest) >= avfRecord && avfKinds[rest[0]] != 0 && int(rest[1]) <= max(1, cols*usualSquare>>8) && rest[2] == 1 && rest[6] == 0
}

func avfEvents(c *cursor) []mouse.Event {
	events := make([]mouse.Event, 0, c.left()/avfRecord)
	for {
		r := c.take(avfRecord)
		if r == nil {
			return nil
		}
		// Seconds are stored plus one.
		seconds := int(r[6])<<8 | int(r[2]) - 1
		if seconds < 0 {
			return events
		}
		if avfKinds[r[0]] == 0 {
			c.reject(c.at - avfRecord)
		}
		events = append(events, mouse.Event{
			At:   time.Duration(seconds)*time.Second + time.Duration(r[4])*hundredth,
			X:    int32(int16(r[1])<<8 | int16(r[3])),
			Y:    int32(int16(r[5])<<8 | int16(r[7])),
			Kind: avfKinds[r[0]],
		})
	}
}

// avfPlayer reads the lines at the end, of which the name is the last but one.
func avfPlayer(c *cursor) string {
	rest := bytes.TrimRight(c.take(c.left()), "\r\n")
	banner := bytes.LastIndexByte(rest, '\r')
	before := rest[:max(banner, 0)]
	name := before[bytes.LastIndexByte(before, '\r')+1:]
	if banner < 0 || bytes.HasPrefix(name, []byte("RealTime: ")) || bytes.HasPrefix(name, []byte("Skin: ")) {
		c.cutOff()
	}
	return charset.Name(name)
}
