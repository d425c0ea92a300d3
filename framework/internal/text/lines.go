package text

import (
	"iter"
	"strings"
	"unicode"
)

// MaxLine is the most bytes in one line of a command or of a stored file.
const MaxLine = 16 << 10

// Lines yields the lines of decoded text that say something, each with its
// number from 1 and without its line end. It skips blank lines, and comments,
// which begin with # or ;.
func Lines(decoded string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(decoded) {
			number++
			// A spreadsheet puts quotes around a comment that holds a comma.
			bare := strings.TrimPrefix(strings.TrimLeftFunc(line, unicode.IsSpace), `"`)
			if bare == "" || bare[0] == '#' || bare[0] == ';' {
				continue
			}
			if !yield(number, strings.TrimSuffix(line, "\n")) {
				return
			}
		}
	}
}

// Unquote removes the spaces around a value, and then one pair of quotes.
func Unquote(value string) string {
	value = strings.TrimSpace(value)
	for _, pair := range [...][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}} {
		if inner, ok := strings.CutPrefix(value, pair[0]); ok {
			inner, ok = strings.CutSuffix(inner, pair[1])
			if ok {
				return inner
			}
		}
	}
	return value
}

// Slug returns a name in lower case, with one hyphen between its words and no
// other punctuation: "Must I guess?" gives "must-i-guess".
func Slug(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	return strings.Join(words, "-")
}
