// Package text turns the bytes of a file or a stream into text, and makes text safe to store
// and to show. It knows nothing of games.
//
// No encoding is ever guessed. Text is UTF-8 unless a byte-order mark says that it is UTF-16.
package text

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/gridgame/framework"
)

const byteOrderMark = '\uFEFF'

// EncodingError refuses bytes that are not UTF-8. It is a [framework.InputError].
type EncodingError struct {
	// Line is the line at fault, counted from 1.
	Line int
}

// Error returns the refusal in English. Package messages translates it.
func (e EncodingError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the refusal in the form that a plugin knows.
func (e EncodingError) Unwrap() error {
	return &framework.InputError{Line: e.Line, Reason: "the text is not in UTF-8: save it as UTF-8"}
}

// newDecoder follows a byte-order mark. Without one it leaves the bytes as they are, so that
// those which are not UTF-8 can be refused afterwards.
func newDecoder() transform.Transformer { return unicode.BOMOverride(transform.Nop) }

// Decode returns the text of a file as UTF-8, with "\n" between lines and no byte-order marks.
//
// A file in any other encoding gets an [EncodingError]. The text that comes with that error is
// only good for telling what kind of file it is, and must never be written back.
func Decode(file []byte) (string, error) {
	var converted strings.Builder
	converted.Grow(len(file))
	if _, err := io.Copy(&converted, transform.NewReader(bytes.NewReader(file), newDecoder())); err != nil {
		return "", err
	}
	decoded := strings.ReplaceAll(converted.String(), "\r\n", "\n")
	decoded = strings.ReplaceAll(decoded, "\r", "\n")
	if !isUTF8(decoded) {
		return decoded, EncodingError{Line: firstBadLine(decoded)}
	}
	return withoutMarks(decoded), nil
}

// withoutMarks drops the byte-order marks that joining files leaves in the middle of a text.
func withoutMarks(s string) string { return strings.ReplaceAll(s, string(byteOrderMark), "") }

// DecodeOwn is Decode for a file that the program was writing when it may have been stopped.
// Half a character at the very end is no sign of another encoding, and is left out.
func DecodeOwn(file []byte) (string, error) {
	decoded, err := Decode(file)
	if err == nil {
		return decoded, nil
	}
	// After a power cut, zero bytes may stand for what never reached the disk.
	written := bytes.TrimRight(file, "\x00")
	for end := max(len(written)-utf8.UTFMax, 0); end < len(written); end++ {
		if !utf8.FullRune(written[end:]) {
			return Decode(written[:end])
		}
	}
	return decoded, err
}

func firstBadLine(decoded string) (number int) {
	for line := range strings.Lines(decoded) {
		number++
		if !isUTF8(line) {
			break
		}
	}
	return number
}

// isUTF8 reports whether some bytes are text in UTF-8.
//
// UTF-16 without its mark can be valid UTF-8 too, in which a zero byte follows each letter. Other
// zero bytes are let through, because they are damage that should cost only its own line.
func isUTF8(s string) bool {
	if at := strings.IndexByte(s, 0); at >= 0 {
		isLetter := func(i int) bool { return s[i] != 0 && s[i] != '\n' }
		for i := max(at, 1); i+2 < len(s); i++ {
			if isLetter(i-1) && s[i] == 0 && isLetter(i+1) && s[i+2] == 0 {
				return false
			}
		}
	}
	return utf8.ValidString(s)
}
