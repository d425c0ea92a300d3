// Package text reads text as people save it, and makes text safe to show. It
// knows nothing of games.
package text

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const byteOrderMark = '\uFEFF'

// Decode returns a file's text as UTF-8 with "\n" between lines. It takes UTF-8
// and UTF-16 with or without a byte-order mark, Windows-1252, and any line ends.
func Decode(file []byte) string {
	if utf8.Valid(file) && bytes.IndexByte(file, '\r') < 0 && bytes.IndexByte(file, 0) < 0 &&
		!bytes.Contains(file, []byte(string(byteOrderMark))) {
		return string(file)
	}
	// The decoders replace what they cannot read, so they never fail.
	decoded, _, _ := transform.Bytes(decoderFor(file), file)
	return string(decoded)
}

// NewReader decodes a stream as Decode does a file. It passes on each line as
// soon as it arrives.
func NewReader(r io.Reader) io.Reader { return &reader{raw: bufio.NewReader(r)} }

type reader struct {
	raw     *bufio.Reader
	decoded io.Reader
}

func (r *reader) Read(p []byte) (int, error) {
	if r.decoded == nil {
		// Waiting for more than has come would stall a program that sends a line
		// and waits for the answer.
		if _, err := r.raw.Peek(1); err != nil {
			return 0, err
		}
		head, _ := r.raw.Peek(r.raw.Buffered())
		r.decoded = transform.NewReader(r.raw, decoderFor(head))
	}
	return r.decoded.Read(p)
}

// decoderFor chooses a decoder by the first bytes of the text.
func decoderFor(head []byte) transform.Transformer {
	var order unicode.Endianness
	switch {
	case len(head) < 2:
		return &normalizer{}
	case head[0] == 0xFF && head[1] == 0xFE, head[0] != 0 && head[1] == 0:
		order = unicode.LittleEndian
	case head[0] == 0xFE && head[1] == 0xFF, head[0] == 0 && head[1] != 0:
		order = unicode.BigEndian
	default:
		return &normalizer{}
	}
	return transform.Chain(unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder(), &normalizer{})
}

// normalizer ends every line with "\n", drops byte-order marks, and reads any
// byte that is not UTF-8 as Windows-1252.
type normalizer struct{ afterCR bool }

func (n *normalizer) Reset() { n.afterCR = false }

func (n *normalizer) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	for nSrc < len(src) {
		if len(dst)-nDst < utf8.UTFMax {
			return nDst, nSrc, transform.ErrShortDst
		}
		if !atEOF && !utf8.FullRune(src[nSrc:]) {
			return nDst, nSrc, transform.ErrShortSrc
		}
		r, size := utf8.DecodeRune(src[nSrc:])
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(src[nSrc])
		}
		nSrc += size
		skip := r == byteOrderMark || r == '\n' && n.afterCR
		if n.afterCR = r == '\r'; n.afterCR {
			r = '\n'
		}
		if !skip {
			nDst += utf8.EncodeRune(dst[nDst:], r)
		}
	}
	return nDst, nSrc, nil
}
