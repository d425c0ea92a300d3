package boardfile

import (
	"bytes"
	"strconv"

	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/say"
)

// ReadABF reads Minesweeper Arbiter's .abf format, whose bytes are those of [MBF].
func ReadABF(file []byte) (core.Layout, error) {
	layout, err := ReadMBF(file)
	if err != nil {
		return core.Layout{}, Unreadable("ABF", 0, err)
	}
	return layout, nil
}

// IsMBF reports whether a file is an .mbf or .abf board. It knows a damaged one from text only
// by the zero byte that begins a count below 256. Big-endian UTF-16 has a zero there too, but
// begins with its byte-order mark or with a zero, which is no width.
func IsMBF(file []byte) bool {
	_, err := ReadMBF(file)
	return err == nil || len(file) >= mbfHeader && file[2] == 0 && file[0] != 0 && !bytes.HasPrefix(file, []byte{0xFE, 0xFF})
}

// Unreadable refuses a file in another program's format, at a line from 1 or at none with 0.
func Unreadable(format string, line int, cause error) error {
	return say.Text("foreign.unreadable").With("Format", format).Because(cause).AtLine(line)
}

// Number reads a whole number in a range, on a line of a file in another program's format.
func Number(format string, line int, text string, least, most int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		return 0, Unreadable(format, line, BadValue(text))
	}
	return n, nil
}

// BadValue is the cause for text that a format does not allow. It quotes only the start.
func BadValue(text string) error {
	const most = 40
	if len(text) > most {
		text = string([]rune(text[:most])) + "…"
	}
	return say.Text("foreign.bad-value").With("Found", strconv.Quote(text))
}
