package boardfile

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	quotes = `"'“”`
	// separators are what a spreadsheet puts between cells. A line that has several kinds is
	// split at the kind that comes first here.
	separators = ";,\t"
)

// commentStart matches a # or ; at the start of a line or after a space.
var commentStart = regexp.MustCompile(`(?:^|[\s\pZ])[#;]`)

// separatorHint matches the line by which a file tells Excel its separator.
var separatorHint = regexp.MustCompile(`^sep=[;,\t]\s*$`)

// Words returns the words of a line with one space between them, and without the line's
// comment, quotes and separators.
func Words(line string) string { return strings.Join(strings.FieldsFunc(content(line), isGap), " ") }

// content returns a line without its comment. Quotes are left out, as no square is a quote or a
// separator, and so they never change what a cell holds.
func content(line string) string {
	line = strings.Map(func(char rune) rune {
		if strings.ContainsRune(quotes, char) {
			return -1
		}
		return char
	}, line)
	if separatorHint.MatchString(line) {
		return ""
	}
	if !strings.ContainsAny(line, "#;") {
		return line
	}
	if comment := commentStart.FindStringIndex(line); comment != nil && !isSpacedRow(line) {
		return line[:comment[0]]
	}
	return line
}

// isSpacedRow reports whether a line that seems to have a comment is only squares that stand
// apart, such as "* ; . ; ." or "1 . # #", or ";*;.;." from a sheet with an empty first column.
// To cut such a line short would lose squares in silence.
func isSpacedRow(line string) bool {
	line = strings.TrimSpace(line)
	if strings.HasPrefix(line, "#") || strings.LastIndex(line, ";") == 0 {
		return false
	}
	for word := range strings.FieldsFuncSeq(line, isGap) {
		if utf8.RuneCountInString(word) > 1 {
			return false
		}
	}
	return true
}

func isGap(char rune) bool { return unicode.IsSpace(char) || strings.ContainsRune(separators, char) }

// cellsOf returns the cells of a line with their spaces taken out, from the first that holds
// something to the last, and the column of the first, counted from 1. A line with no separator
// is a single cell.
func cellsOf(line string) (cells []string, column int) {
	// Word processors turn three dots into one character.
	line = strings.ReplaceAll(content(line), "…", "...")
	cells = []string{line}
	for _, separator := range separators {
		if strings.ContainsRune(line, separator) {
			cells = strings.Split(line, string(separator))
			break
		}
	}
	for i, cell := range cells {
		cells[i] = strings.Join(strings.Fields(cell), "")
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	for column = 1; len(cells) > 0 && cells[0] == ""; column++ {
		cells = cells[1:]
	}
	return cells, column
}
