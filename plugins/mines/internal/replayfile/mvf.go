package replayfile

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"example.com/gridgame/plugins/mines/internal/charset"
	"example.com/gridgame/plugins/mines/internal/mouse"
)

// Minesweeper Clone writes MVF. This file reads it from version 0.97 on.
const (
	nameMVF      = "MVF"
	mvfSignature = "\x11M"
	// mvfStripped begins a file of 0.97 whose strings were taken out.
	mvfStripped = "\x00\x00"
	// mvfYear is the offset of the last digit of the program's year.
	mvfYear     = 27
	mvfCheat    = 4
	mvfChecksum = 32
)

// mvfEdition is how one release lays out a file.
type mvfEdition struct {
	// start is the offset of the date.
	start int
	// figures reads what lies between the mode and the question marks.
	figures func(c *cursor, read *contents)
	// record is the bytes in a record, and unpack reads its plain bits.
	record int
	unpack func(bits uint64) snapshot
	// checksum is the bytes that are sure to follow the records.
	checksum int
}

func resemblesMVF(file []byte) bool {
	c := &cursor{format: nameMVF, file: file}
	switch {
	case bytes.HasPrefix(file, []byte(mvfSignature)):
		return true
	case bytes.HasPrefix(file, []byte(mvfStripped)):
		mvfHeader(c, mvfEditionOf(c))
		return c.err == nil
	}
	return resemblesEarlyMVF(file)
}

func readMVF(file []byte) (contents, error) {
	c := &cursor{format: nameMVF, file: file}
	if !bytes.HasPrefix(file, []byte(mvfSignature)) && !bytes.HasPrefix(file, []byte(mvfStripped)) {
		return readEarlyMVF(c)
	}
	edition := mvfEditionOf(c)
	read := mvfHeader(c, edition)
	read.player = charset.Name(c.counted())
	order := mvfBitOrder(c.number(2), edition.record)
	records := c.take(c.number(3) * edition.record)
	c.take(edition.checksum)
	var seen snapshots
	for record := range slices.Chunk(records, edition.record) {
		var plain uint64
		for n, stored := range order {
			plain |= uint64(record[stored/8]>>(stored%8)&1) << n
		}
		seen.add(edition.unpack(plain))
	}
	read.Events = seen.events
	return read, c.err
}

func mvfEditionOf(c *cursor) mvfEdition {
	edition := mvfEdition{start: 74, figures: figures097, record: 5, unpack: unpack097}
	if bytes.HasPrefix(c.file, []byte(mvfStripped)) {
		edition.start = 7
		return edition
	}
	c.take(mvfYear)
	switch c.between('5', '8') {
	case '5':
		edition.checksum = mvfChecksum
	case '6', '7':
		edition = mvfEdition{start: 71, figures: figures2006, record: 6, unpack: unpack2006, checksum: mvfChecksum}
	}
	return edition
}

// mvfHeader reads as far as the end of the mines.
func mvfHeader(c *cursor, edition mvfEdition) contents {
	var read contents
	c.take(edition.start - c.at)
	c.take(8) // the date, the time of day and the level
	read.cheat = c.number(1) == mvfCheat
	edition.figures(c, &read)
	read.Questions, read.SquareSize = c.number(1) != 0, usualSquare
	board, mines := c.size()
	read.Layout = c.mines(board, mines, coordinates{from: 1})
	return read
}

// figures097 reads the time and the ending. A game was won if all of its 3BV was solved.
func figures097(c *cursor, read *contents) {
	read.stored = c.storedHundredths()
	bbbv, solved := c.number(2), c.number(2)
	// No board has a 3BV of 0, so such a file has no figures.
	if bbbv > 0 {
		read.endings = append(read.endings, c.endingAt(c.at-2, wonIf(solved == bbbv)))
	}
	c.take(3 * 2) // the left, double and right clicks
}

func figures2006(c *cursor, read *contents) { read.stored = c.storedMillis(3) }

// mvfBitOrder returns, for each plain bit of a record, the bit where a key has stored it.
func mvfBitOrder(key, record int) []uint {
	a, b := math.Sqrt(float64(key)), math.Sqrt(float64(key)+1000)
	c, d := math.Sqrt(a+1000), math.Sqrt(b+1000)
	values := []float64{math.Cos(c + 1000), math.Sin(math.Sqrt(b)), math.Cos(c), math.Sin(math.Sqrt(a) + 1000), math.Cos(d), math.Sin(d)}
	var digits []byte
	for _, value := range values[:record] {
		digits = append(digits, fmt.Sprintf("%08.0f", math.Round(math.Abs(value)*1e8))[:8]...)
	}
	order := make([]uint, len(digits))
	for i := range order {
		order[i] = uint(i)
	}
	slices.SortStableFunc(order, func(p, q uint) int { return cmp.Compare(digits[p], digits[q]) })
	return order
}

// field returns the bits from first to last.
func field(bits uint64, first, last int) int32 { return int32(bits >> first & (1<<(last-first+1) - 1)) }

func unpackButtons(bits uint64) [3]bool { return [3]bool{bits&4 != 0, bits&1 != 0, bits&2 != 0} }

func unpack097(bits uint64) snapshot {
	at := time.Duration(field(bits, 28, 37))*time.Second + time.Duration(field(bits, 21, 27))*hundredth
	return snapshot{at: at, x: field(bits, 12, 20), y: field(bits, 3, 11), down: unpackButtons(bits)}
}

func unpack2006(bits uint64) snapshot {
	const margin = 32
	at := time.Duration(field(bits, 25, 46)) * time.Millisecond
	return snapshot{at: at, x: field(bits, 14, 24) - margin, y: field(bits, 3, 13) - margin, down: unpackButtons(bits)}
}

// snapshot is the state of the mouse at one moment.
type snapshot struct {
	at   time.Duration
	x, y int32
	// down holds the left, the right and the middle button.
	down [3]bool
}

// snapshots turns each into the events that lead to it from the one before.
type snapshots struct {
	last   snapshot
	events []mouse.Event
}

func (s *snapshots) add(next snapshot) {
	emit := func(kind mouse.Kind) {
		s.events = append(s.events, mouse.Event{At: next.at, X: next.x, Y: next.y, Kind: kind})
	}
	if next.x != s.last.x || next.y != s.last.y {
		emit(mouse.Motion)
	}
	for button, press := range [3]mouse.Kind{mouse.LeftDown, mouse.RightDown, mouse.MiddleDown} {
		if next.down[button] && !s.last.down[button] {
			emit(press)
		}
	}
	for button, release := range [3]mouse.Kind{mouse.LeftUp, mouse.RightUp, mouse.MiddleUp} {
		if !next.down[button] && s.last.down[button] {
			emit(release)
		}
	}
	s.last = next
}
