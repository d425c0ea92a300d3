package store

import (
	"encoding/csv"
	"strings"

	"example.com/gridgame/framework/internal/text"
)

// tabbed returns a line with tabs between its fields, where a spreadsheet has put semicolons.
// In a line that has a tab, a semicolon is part of a value.
func tabbed(line string) string {
	if strings.Contains(line, "\t") || !strings.Contains(line, ";") {
		return line
	}
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = ';', true, true
	fields, err := reader.Read()
	if err != nil {
		return line
	}
	return strings.TrimSpace(strings.Join(fields, "\t"))
}

// WithTabs returns decoded text with tabs between the fields of each record that has
// semicolons. A file must be so before it gains a row, as no spreadsheet opens a mixture.
// Comments and lines that are no record stay as they are.
func (t Table) WithTabs(decoded string) string {
	if !strings.Contains(decoded, ";") {
		return decoded
	}
	lines := strings.Split(decoded, "\n")
	for number, line := range text.Lines(decoded) {
		if row := tabbed(line); len(line) <= text.MaxLine && strings.Count(row, "\t") >= len(t.Columns)-1 {
			lines[number-1] = row
		}
	}
	return strings.Join(lines, "\n")
}
