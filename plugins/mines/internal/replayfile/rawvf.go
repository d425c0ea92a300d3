package replayfile

import (
	"iter"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/gridgame/plugins/mines/internal/boardfile"
	"example.com/gridgame/plugins/mines/internal/charset"
	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/mouse"
	"example.com/gridgame/plugins/mines/internal/say"
)

// RAWVF is text, into which the other formats are converted.
const (
	nameRAWVF = "RAWVF"
	// rawHead is the bytes in which a header must show itself.
	rawHead = 8 << 10
)

var rawKinds = map[string]mouse.Kind{
	"mv": mouse.Motion, "sc": mouse.ShiftDown, "mt": mouse.ToggleQuestions,
	"lc": mouse.LeftDown, "lr": mouse.LeftUp,
	"rc": mouse.RightDown, "rr": mouse.RightUp,
	"mc": mouse.MiddleDown, "mr": mouse.MiddleUp,
}

func resemblesRAWVF(file []byte) bool {
	keys := map[string]bool{}
	for _, line := range rawLines(file[:min(len(file), rawHead)]) {
		if key, _, found := rawPair(line); found {
			keys[key] = true
		}
	}
	return keys["rawvf_version"] || keys["width"] && keys["height"]
}

// rawLines yields the lines that are not blank, trimmed, with their numbers. A stray CR parts a
// line, and does not count as one.
func rawLines(file []byte) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(string(charset.Text(file))) {
			number++
			for part := range strings.SplitSeq(line, "\r") {
				part = strings.Trim(part, " \t\n\x00\x1a")
				if part != "" && !yield(number, part) {
					return
				}
			}
		}
	}
}

func rawPair(line string) (key, value string, found bool) {
	key, value, found = strings.Cut(line, ":")
	return strings.ToLower(strings.TrimSpace(key)), strings.Trim(value, " \t"), found
}

// isRawText reports whether a line is UTF-8 with no zero byte. The player's line may be anything,
// as converters copy the name from an old replay byte for byte.
func isRawText(line string) bool {
	if utf8.ValidString(line) && !strings.Contains(line, "\x00") {
		return true
	}
	key, _, _ := rawPair(line)
	return key == "player"
}

// rawReader fills contents from the lines of a file.
type rawReader struct {
	contents
	line int
	// mines is the count in the header, or negative. pastHeader is true from "Board:" on.
	mines      int
	pastHeader bool
	// otherMode refuses the game's mode. It waits for the end of the header, so that an option
	// further down can be named instead.
	otherMode error
}

func readRAWVF(file []byte) (contents, error) {
	r := rawReader{mines: -1}
	r.SquareSize = usualSquare
	for number, line := range rawLines(file) {
		r.line = number
		if !isRawText(line) {
			return contents{}, r.refuse(say.Text("foreign.not-utf8"))
		}
		read := r.event
		if !r.pastHeader {
			read = r.header
		} else if !r.boardIsWhole() {
			read = r.row
		}
		if err := read(line); err != nil {
			return contents{}, err
		}
	}
	switch {
	case !r.pastHeader:
		return contents{}, r.missing("Board:")
	case !r.boardIsWhole():
		return contents{}, r.refuse(say.Text("foreign.cut-off"))
	}
	return r.contents, nil
}

func (r *rawReader) boardIsWhole() bool { return len(r.Layout.Mined) == r.Layout.Squares() }

func (r *rawReader) refuse(cause error) error { return boardfile.Unreadable(nameRAWVF, r.line, cause) }

func (r *rawReader) missing(key string) error {
	return r.refuse(say.Text("foreign.missing").With("Want", key))
}

func (r *rawReader) header(line string) (err error) {
	switch key, value, _ := rawPair(line); key {
	case "width":
		r.Layout.Cols, err = r.number(value, 1, grid.MaxSide)
	case "height":
		r.Layout.Rows, err = r.number(value, 1, grid.MaxSide)
	case "mines":
		r.mines, err = r.number(value, 0, grid.MaxSide*grid.MaxSide)
	case "squaresize":
		r.SquareSize, err = r.number(value, 1, math.MaxInt16)
	case "player":
		r.player = charset.Name([]byte(value))
	case "marks", "questionmarks":
		r.Questions = strings.EqualFold(value, "on")
	case "time":
		r.stored = parseStoredTime(value)
	case "status":
		r.noteEnding(value)
	case "board":
		r.pastHeader, err = true, r.checkHeader()
	default:
		err = r.rule(key, value)
	}
	return err
}

func (r *rawReader) number(value string, least, most int) (int, error) {
	return boardfile.Number(nameRAWVF, r.line, value, least, most)
}

func (r *rawReader) checkHeader() error {
	switch {
	case r.otherMode != nil:
		return r.otherMode
	case r.Layout.Cols == 0:
		return r.missing("Width:")
	case r.Layout.Rows == 0:
		return r.missing("Height:")
	case r.mines < 0:
		return r.missing("Mines:")
	case r.mines >= r.Layout.Squares():
		return r.refuse(say.Text("board.all-mines"))
	}
	return nil
}

func (r *rawReader) row(line string) error {
	if strings.Trim(line, "*0") != "" {
		return r.refuse(boardfile.BadValue(line))
	}
	if len(line) != r.Layout.Cols {
		return r.refuse(say.Text("foreign.row-length").Int("Found", len(line)).Int("Want", r.Layout.Cols))
	}
	for _, char := range []byte(line) {
		r.Layout.Mined = append(r.Layout.Mined, char == '*')
	}
	if r.boardIsWhole() && r.Layout.Mines() != r.mines {
		return r.refuse(say.Text("foreign.mine-count").Int("Found", r.Layout.Mines()).Int("Want", r.mines))
	}
	return nil
}

// event reads "seconds name [column row] (x y) [(buttons)]", the line of a mouse event.
func (r *rawReader) event(line string) error {
	seconds, rest := rawWord(line)
	name, rest := rawWord(rest)
	e := mouse.Event{Kind: rawKinds[name]}
	if e.Kind == 0 {
		return r.otherEvent(seconds, name)
	}
	var timed, placed bool
	e.At, timed = parseSeconds(seconds)
	e.X, e.Y, placed = rawPixels(rest)
	if !timed || !placed && e.Kind != mouse.ToggleQuestions {
		return r.refuse(boardfile.BadValue(line))
	}
	r.Events = append(r.Events, e)
	return nil
}

// otherEvent reads the first two words of a line that is no mouse event. It notes an ending, whose
// time is optional, and skips what the squares show.
func (r *rawReader) otherEvent(first, second string) error {
	if strings.EqualFold(first, "Board:") {
		return r.refuse(say.Text("foreign.second-board"))
	}
	r.noteEnding(first)
	ends := r.noteEnding(second)
	if ends && r.stored.took == 0 {
		r.stored = parseStoredTime(first)
	}
	return nil
}

// rawWord splits off the first word.
func rawWord(text string) (word, rest string) {
	for i := range len(text) {
		if text[i] == ' ' || text[i] == '\t' {
			return text[:i], strings.TrimSpace(text[i:])
		}
	}
	return text, ""
}

// rawPixels reads the first pair in brackets.
func rawPixels(text string) (x, y int32, ok bool) {
	_, text, _ = strings.Cut(text, "(")
	text, _, closed := strings.Cut(text, ")")
	first, second := rawWord(strings.TrimSpace(text))
	wideX, errX := strconv.ParseInt(first, 10, 64)
	wideY, errY := strconv.ParseInt(second, 10, 64)
	// Some converters print a negative position as unsigned, which this wraps back.
	return int32(wideX), int32(wideY), closed && errX == nil && errY == nil
}
