package replayfile

import (
	"bytes"
	"math"
	"strconv"
	"time"

	"example.com/gridgame/plugins/mines/internal/boardfile"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/say"
)

// cursor reads a binary file, high bytes first. It keeps its first error, and from then on reads
// only zeros.
type cursor struct {
	format string
	file   []byte
	at     int
	err    error
}

// refusal names the format and a place in the file.
func (c *cursor) refusal(at int, cause error) error {
	return say.Text("foreign.at-byte").With("Format", c.format).With("Byte", strconv.Itoa(at)).Because(cause).AtLine(0)
}

// endingAt is an ending that the file states at an offset.
func (c *cursor) endingAt(at int, stated ending) statedEnding {
	return statedEnding{stated, func(cause error) error { return c.refusal(at, cause) }}
}

func (c *cursor) fail(at int, cause error) {
	if c.err == nil {
		c.err = c.refusal(at, cause)
	}
}

// reject fails on the value of a byte.
func (c *cursor) reject(at int) {
	if c.err == nil {
		c.fail(at, say.Text("foreign.bad-value").With("Found", strconv.Itoa(int(c.file[at]))))
	}
}

func (c *cursor) cutOff() {
	if c.err == nil {
		c.fail(len(c.file), say.Text("foreign.cut-off"))
	}
}

// mode reads the mode of an RMV or EVF game. It refuses those with recursive chords or flags,
// and any later ones.
func (c *cursor) mode(width int) (cheat bool) {
	const cheating, firstRecursive = 2, 11
	mode := c.number(width)
	if mode >= firstRecursive {
		c.err = otherRules(c.format, strconv.Itoa(mode), 0)
	}
	return mode == cheating
}

// left returns how many bytes are yet to be read.
func (c *cursor) left() int { return len(c.file) - c.at }

// take returns the next bytes, or nil after an error.
func (c *cursor) take(n int) []byte {
	if n < 0 || n > c.left() {
		c.cutOff()
	}
	if c.err != nil {
		return nil
	}
	c.at += n
	return c.file[c.at-n : c.at]
}

// number reads an unsigned number that is some bytes wide.
func (c *cursor) number(width int) (n int) {
	for _, b := range c.take(width) {
		n = n<<8 | int(b)
	}
	return n
}

// between reads a byte that must lie in a range, or else gives the least.
func (c *cursor) between(least, most int) int {
	n := c.number(1)
	if n < least || n > most {
		c.reject(c.at - 1)
		return least
	}
	return n
}

func (c *cursor) signed16() int32 { return int32(int16(c.number(2))) }

func (c *cursor) millis(width int) time.Duration {
	return time.Duration(c.number(width)) * time.Millisecond
}

// storedMillis reads a game's time in milliseconds.
func (c *cursor) storedMillis(width int) storedTime {
	return storedTime{c.millis(width), time.Millisecond}
}

// storedHundredths reads a game's time as two bytes of seconds and one of hundredths.
func (c *cursor) storedHundredths() storedTime {
	return storedTime{time.Duration(c.number(2))*time.Second + time.Duration(c.number(1))*hundredth, hundredth}
}

// counted reads a string after a byte with its length.
func (c *cursor) counted() []byte { return c.take(c.number(1)) }

// until reads past the next occurrence of a mark, and returns what came before it.
func (c *cursor) until(mark string) []byte {
	before := c.take(bytes.Index(c.file[c.at:], []byte(mark)))
	c.take(len(mark))
	return before
}

// size reads a board's width and height, a byte each, and its count of mines.
func (c *cursor) size() (g grid.Grid, mines int) {
	g.Cols = c.between(1, math.MaxUint8)
	g.Rows = c.between(1, math.MaxUint8)
	return g, c.mineCount(g)
}

// mineCount reads a count that must leave a square free.
func (c *cursor) mineCount(g grid.Grid) int {
	mines := c.number(2)
	if mines >= g.Squares() {
		c.fail(c.at-2, say.Text("foreign.bad-value").With("Found", strconv.Itoa(mines)))
	}
	return mines
}

// coordinates says how a format writes a square in two bytes.
type coordinates struct {
	rowFirst bool
	from     int
}

// mines reads a list of the squares that hold a mine.
func (c *cursor) mines(g grid.Grid, count int, written coordinates) core.Layout {
	start := c.at
	list := c.take(2 * count)
	if c.err != nil {
		return core.Layout{}
	}
	layout := core.Layout{Grid: g, Mined: make([]bool, g.Squares())}
	for i := range count {
		col, row := int(list[2*i])-written.from, int(list[2*i+1])-written.from
		if written.rowFirst {
			col, row = row, col
		}
		if reason, placed := boardfile.PlaceMine(layout, i+1, row, col); !placed {
			c.fail(start+2*i, reason)
			return layout
		}
	}
	return layout
}

// level is a standard board.
type level struct {
	grid.Grid
	mines int
}

// levels returns beginner, intermediate and expert.
func levels() []level {
	return []level{{grid.Grid{Rows: 8, Cols: 8}, 10}, {grid.Grid{Rows: 16, Cols: 16}, 40}, {grid.Grid{Rows: 16, Cols: 30}, 99}}
}
