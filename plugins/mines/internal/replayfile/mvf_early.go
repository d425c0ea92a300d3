package replayfile

import (
	"bytes"
	"slices"
	"time"

	"example.com/gridgame/plugins/mines/internal/charset"
	"example.com/gridgame/plugins/mines/internal/say"
)

// Up to version 0.96, an MVF file has no header, and its time and name are found from its end.
const (
	earlyRecord = 8
	earlyTime   = 3
	earlyName   = 100
	// The checksum is digits before version 0.8.
	earlyChecksum, earlyDigits = 22, 10
	// earlySlack is the most bytes that are taken for stray ones between the records and the time.
	earlySlack = 8 * earlyRecord
	// earlyLongest is far more than the one byte of seconds in a record can reach.
	earlyLongest = 1000 * time.Second
)

// resemblesEarlyMVF wants a standard board, and more after it than a board file has.
func resemblesEarlyMVF(file []byte) bool {
	c := &cursor{format: nameMVF, file: file}
	board, mines := c.size()
	return slices.Contains(levels(), level{board, mines}) && c.left() > 2*mines
}

func readEarlyMVF(c *cursor) (contents, error) {
	var read contents
	board, mines := c.size()
	read.Layout = c.mines(board, mines, coordinates{})
	read.Questions, read.SquareSize = c.number(1) != 0, usualSquare
	c.take(1)
	nameLength, checksum := earlyTail(c.file)
	records := &cursor{file: c.take(c.left() - earlyTime - nameLength - checksum)}
	read.stored = c.storedHundredths()
	took := read.stored.took
	name := c.take(nameLength)
	// Nothing says how long the file is. Where it is cut off, records stand in for the name and
	// the time.
	if took > earlyLongest || bytes.Contains(bytes.TrimRight(name, "\x00"), []byte{0}) {
		c.cutOff()
	}
	read.player = charset.Name(name)

	var seen snapshots
	for records.left() >= earlyRecord {
		next := earlySnapshot(records)
		if next.at < seen.last.at || next.at > took {
			break
		}
		seen.add(next)
	}
	seen.add(snapshot{at: took, x: seen.last.x, y: seen.last.y})
	read.Events = seen.events
	if records.left() > earlySlack {
		read.unlessWon = c.refusal(len(c.file), say.Text("foreign.cut-off"))
	}
	return read, c.err
}

// earlyTail returns the lengths of the name and of the checksum.
func earlyTail(file []byte) (name, checksum int) {
	before := bytes.TrimRight(file, "0123456789")
	switch {
	case len(file)-len(before) < earlyDigits:
		return earlyName, earlyChecksum
	case bytes.HasSuffix(file[:len(file)-earlyDigits], []byte("   ")):
		return earlyName, earlyDigits
	}
	return 0, earlyDigits
}

func earlySnapshot(c *cursor) snapshot {
	at := time.Duration(c.number(1))*time.Second + time.Duration(c.number(1))*hundredth
	buttons := c.number(1)
	next := snapshot{at: at, x: c.signed16(), y: c.signed16(), down: [3]bool{buttons&1 != 0, buttons&4 != 0, buttons&2 != 0}}
	c.take(1)
	return next
}
