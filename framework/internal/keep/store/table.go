package store

import (
	"slices"
	"strings"

	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/text"
)

// Table is the format of a file that has one record on each line, with tabs between its fields.
// Semicolons are read too, because a spreadsheet may save the file with them.
type Table struct {
	Format
	Columns []string
	// Optional are columns that a file may have on the right, in any order. A release that
	// does not know one of them ignores it.
	Optional []string
}

// Head returns the lines that begin a new file.
func (t Table) Head() string { return t.Header() + strings.Join(t.Columns, "\t") + "\n" }

// Read returns the decoded text of a file that passes Check, or "" if there is no file.
func (t Table) Read(path string) (string, error) {
	file, err := ReadIfThere(path)
	if err != nil {
		return "", err
	}
	decoded, err := t.Decode(file)
	return decoded, InFile(path, err)
}

// Decode returns the text of a file. It refuses a file that is not UTF-8, or that fails Check.
func (t Table) Decode(file []byte) (string, error) {
	decoded, err := text.Decode(file)
	if err != nil {
		return "", err
	}
	return decoded, t.Check(decoded)
}

// Check refuses decoded text that is in a later version of the format. It also refuses a table
// whose columns have been moved, because one number would then be read as another.
func (t Table) Check(decoded string) error {
	if err := t.Format.Check(decoded); err != nil {
		return err
	}
	for number, line := range text.Lines(decoded) {
		fields := split(nil, line)
		if t.isHeading(fields) && !t.beginsWithColumns(fields) {
			return messages.Refuse(number, messages.New("table.columns").With("Columns", strings.Join(t.Columns, ", ")))
		}
		break
	}
	return nil
}

// isHeading reports whether a line has the names of the first two columns, in any position.
func (t Table) isHeading(fields []string) bool {
	names := func(column string) bool {
		return slices.ContainsFunc(fields, func(field string) bool { return strings.EqualFold(field, column) })
	}
	return names(t.Columns[0]) && names(t.Columns[1])
}

func (t Table) beginsWithColumns(fields []string) bool {
	return slices.EqualFunc(fields[:min(len(fields), len(t.Columns))], t.Columns, strings.EqualFold)
}

// split appends the unescaped fields of a line to fields.
func split(fields []string, line string) []string {
	for field := range strings.SplitSeq(strings.TrimSpace(tabbed(line[:min(len(line), text.MaxLine)])), "\t") {
		fields = append(fields, text.Unescape(field))
	}
	return fields
}

// Row returns the line of one record.
func (t Table) Row(fields ...string) string {
	escaped := make([]string, len(fields))
	for i, field := range fields {
		escaped[i] = text.Escape(field)
	}
	return strings.Join(escaped, "\t") + "\n"
}

// Scan calls take with the fields of each record in decoded text. It returns an error for each
// line that is damaged or that take refuses.
//
// The fields are those of Columns and then those of Optional, and they are valid only during the
// call. Any other column that a player has added on the right, under a heading, is ignored.
func (t Table) Scan(path, decoded string, take func(fields []string) error) []error {
	const mostReported = 20
	var damage []error
	damaged, widest := 0, len(t.Columns)
	var fields, known []string
	places := t.places(nil)
	for number, line := range text.Lines(decoded) {
		fields = split(fields[:0], line)
		var err error
		switch {
		case len(line) > text.MaxLine:
			err = ErrLongLine
		case t.beginsWithColumns(fields):
			widest, places = max(widest, len(fields)), t.places(fields)
		case len(fields) < len(t.Columns) || len(fields) > widest:
			err = messages.New("table.fields").Count(len(fields)).Int("Want", len(t.Columns))
		default:
			known = pick(append(known[:0], fields[:len(t.Columns)]...), fields, places)
			err = take(known)
		}
		if err == nil {
			continue
		}
		damaged++
		if damaged <= mostReported {
			damage = append(damage, AtLine(path, number, messages.New("table.line-kept").Because(err)))
		}
	}
	if damaged > mostReported {
		damage = append(damage, InFile(path, messages.New("table.damaged").Int("Total", damaged)))
	}
	return damage
}
