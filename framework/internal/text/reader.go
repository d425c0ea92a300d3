package text

import (
	"bufio"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/transform"
)

// longestPiece is the most bytes of one line that a reader holds back.
const longestPiece = 4 * MaxLine

// NewReader decodes a stream as Decode does a file, and passes on each line as soon as it has
// arrived. In place of a line that is not UTF-8, one Read returns an [EncodingError]. The next
// Read goes on with the next line.
func NewReader(r io.Reader) io.Reader { return &reader{source: bufio.NewReader(r)} }

type reader struct {
	source  *bufio.Reader
	started bool
	// checked is the part of a line that has been found good and not yet passed on.
	checked strings.Reader
	// ended counts the lines that have ended.
	ended   int
	afterCR bool
	// refused is the number of the latest line that was refused. The rest of it is dropped.
	refused int
	// err is what ended the stream.
	err error
}

func (r *reader) Read(p []byte) (int, error) {
	if !r.started {
		r.start()
	}
	for r.checked.Len() == 0 && r.err == nil {
		line := r.ended + 1
		piece := r.readPiece()
		switch {
		case line == r.refused:
		case !isUTF8(piece):
			r.refused = line
			return 0, EncodingError{Line: line}
		default:
			r.checked.Reset(withoutMarks(piece))
		}
	}
	if r.checked.Len() == 0 {
		return 0, r.err
	}
	return r.checked.Read(p)
}

// start puts the decoder in front of a stream that may begin with a byte-order mark. The decoder
// waits for three bytes, which would stall a program that sends "?\n" and waits for the answer.
func (r *reader) start() {
	r.started = true
	first, err := r.source.Peek(1)
	r.err = err
	if err == nil && first[0] >= utf8.RuneSelf {
		r.source = bufio.NewReader(transform.NewReader(r.source, newDecoder()))
	}
}

// readPiece returns the rest of the line, or as much of it as one piece holds.
func (r *reader) readPiece() string {
	const invalidByte = 0xFF
	var piece strings.Builder
	for piece.Len() < longestPiece {
		char, size, err := r.source.ReadRune()
		if err != nil {
			r.err = err
			break
		}
		endsCRLF := r.afterCR && char == '\n'
		r.afterCR = char == '\r'
		switch {
		case endsCRLF:
		case char == '\r', char == '\n':
			r.ended++
			return piece.String() + "\n"
		case char == utf8.RuneError && size == 1:
			piece.WriteByte(invalidByte)
		default:
			piece.WriteRune(char)
		}
	}
	return piece.String()
}
