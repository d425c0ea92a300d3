// Package cell spells values for a spreadsheet.
package cell

import (
	"regexp"

	"example.com/gridgame/framework/internal/text"
)

var (
	// misread matches what a spreadsheet may take for a formula, a number, a date or a truth value.
	misread = regexp.MustCompile(`(?i)^[^\pL]|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\pL*[ ./-]*\d`)
	// inner matches a formula where a spreadsheet that splits at semicolons would begin a cell.
	inner = regexp.MustCompile(`(;\s*)([=+\-@＝＋－＠"])`)
)

// Text returns a text that stays text: behind an apostrophe, where it could be taken for more.
func Text(s string) string {
	s = inner.ReplaceAllString(text.Printable(s), "$1'$2")
	if misread.MatchString(s) {
		return "'" + s
	}
	return s
}
