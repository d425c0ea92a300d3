// Package text reads text as people save it, and makes text safe to show. It
// knows nothing of games.
package text

import (
	"bufio"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const byteOrderMark = '\uFEFF'

// Decode returns a file's text as UTF-8 with "\n" between lines. It takes UTF-8
// and UTF-16 with or without a byte-order mark, Windows-1252, and any line ends.
func Decode(file []byte) string {
	if !Wide(file) && utf8.Valid(file) {
		// This is what the normalizer does, many times faster.
		decoded := strings.ReplaceAll(string(file), "\r\n", "\n")
		return strings.ReplaceAll(strings.ReplaceAll(decoded, "\r", "\n"), string(byteOrderMark), "")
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

// Wide reports whether a file is in UTF-16, so that no UTF-8 can be added to it.
func Wide(file []byte) bool {
	_, wide := byteOrder(file)
	return wide
}

// byteOrder knows UTF-16 by its mark, or else by two Latin characters. One would
// take a stray zero byte for it, and garble the whole of a file.
func byteOrder(head []byte) (order unicode.Endianness, wide bool) {
	latin := func(low, high int) bool {
		return head[low] != 0 && head[high] == 0 && (len(head) < 4 || head[low+2] != 0 && head[high+2] == 0)
	}
	switch {
	case len(head) < 2:
		return order, false
	case head[0] == 0xFF && head[1] == 0xFE, latin(0, 1):
		return unicode.LittleEndian, true
	}
	return unicode.BigEndian, head[0] == 0xFE && head[1] == 0xFF || latin(1, 0)
}

// decoderFor chooses a decoder by the first bytes of the text.
func decoderFor(head []byte) transform.Transformer {
	if order, wide := byteOrder(head); wide {
		return transform.Chain(unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder(), &normalizer{})
	}
	return &normalizer{}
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
		n.afterCR = r == '\r'
		if n.afterCR {
			r = '\n'
		}
		if !skip {
			nDst += utf8.EncodeRune(dst[nDst:], r)
		}
	}
	return nDst, nSrc, nil
}
