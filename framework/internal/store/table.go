package store

import (
	"fmt"
	"strings"

	"example.com/gridgame/framework/internal/text"
)

// Table is the format of a file with one record a line, and tabs between its
// fields.
type Table struct {
	Format
	Columns []string
}

// Head returns the lines that begin a new file.
func (t Table) Head() string { return t.Header() + strings.Join(t.Columns, "\t") + "\n" }

// Row returns the line of one record.
func (t Table) Row(fields ...string) string {
	escaped := make([]string, len(fields))
	for i, field := range fields {
		escaped[i] = text.Escape(field)
	}
	return strings.Join(escaped, "\t") + "\n"
}

// Scan calls take with the fields of each record in decoded text, and returns an
// error for each line that is damaged or that take refuses. The fields are valid
// only during the call.
func (t Table) Scan(path, decoded string, take func(fields []string) error) []error {
	const mostReported = 20
	var damage []error
	damaged := 0
	fields := make([]string, 0, len(t.Columns))
	for number, line := range text.Lines(decoded) {
		fields = fields[:0]
		for field := range strings.SplitSeq(strings.TrimSpace(line[:min(len(line), text.MaxLine)]), "\t") {
			fields = append(fields, text.Unescape(field))
		}
		var err error
		switch {
		case len(line) > text.MaxLine:
			err = text.ErrLongLine
		case len(fields) != len(t.Columns):
			err = fmt.Errorf("it has %s: want %d, with tabs between", text.Count(len(fields), "field"), len(t.Columns))
		case strings.EqualFold(fields[0], t.Columns[0]) && strings.EqualFold(fields[1], t.Columns[1]):
		default:
			err = take(fields)
		}
		if err == nil {
			continue
		}
		if damaged++; damaged <= mostReported {
			damage = append(damage, AtLine(path, number, fmt.Errorf("%w; the line is kept but not used", err)))
		}
	}
	if damaged > mostReported {
		damage = append(damage, InFile(path, fmt.Errorf("%d lines are damaged in all", damaged)))
	}
	return damage
}
