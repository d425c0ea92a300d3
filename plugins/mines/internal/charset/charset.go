// Package charset turns the text in other programs' files into UTF-8. It knows no format.
package charset

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text returns a text file without its byte-order mark, and in UTF-8 if the mark says UTF-16.
// A file with no mark stays as it is.
func Text(file []byte) []byte {
	// The decoder replaces what it cannot read, so it never fails.
	text, _, _ := transform.Bytes(utf.BOMOverride(transform.Nop), file)
	return text
}

// Name reads a player's name: as UTF-8 if it is valid as that, or else as [LegacyName] does.
func Name(raw []byte) string {
	if utf8.Valid(raw) {
		return tidy(raw)
	}
	return LegacyName(raw)
}

// pairApart matches two characters beyond ASCII that touch no letter from A to Z. That is how
// Chinese looks in Windows-1252, whereas accented letters stand inside Latin words.
var pairApart = regexp.MustCompile(`(^|[^A-Za-z])[[:^ascii:]]{2}($|[^A-Za-z])`)

// LegacyName reads a name from a replay that does not name its Windows code page. The name is
// GBK if it is valid as that and matches pairApart, and Windows-1252 otherwise.
func LegacyName(raw []byte) string {
	western, _ := charmap.Windows1252.NewDecoder().Bytes(raw)
	chinese, _ := simplifiedchinese.GB18030.NewDecoder().Bytes(raw)
	if pairApart.Match(western) && !bytes.ContainsRune(chinese, utf8.RuneError) {
		return tidy(chinese)
	}
	return tidy(western)
}

// tidy drops control characters and padding.
func tidy(name []byte) string {
	return strings.TrimSpace(strings.Map(func(char rune) rune {
		if unicode.IsControl(char) {
			return -1
		}
		return char
	}, string(name)))
}
