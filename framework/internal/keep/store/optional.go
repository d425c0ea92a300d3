package store

import (
	"slices"
	"strings"
)

// places returns the field that holds each optional column under a heading, or -1.
func (t Table) places(heading []string) []int {
	places := make([]int, len(t.Optional))
	for i, name := range t.Optional {
		places[i] = slices.IndexFunc(heading, func(field string) bool { return strings.EqualFold(field, name) })
	}
	return places
}

// Add returns decoded text with one more record: a field for each column, and then for each
// optional one. The heading gains those that it lacks and the record fills.
func (t Table) Add(decoded string, fields ...string) string {
	if !t.Names(decoded) {
		decoded = t.Head() + decoded
	}
	decoded = strings.TrimSuffix(t.WithTabs(decoded), "\n") + "\n"
	row, optional := slices.Clone(fields[:len(t.Columns)]), fields[len(t.Columns):]
	if strings.Join(optional, "") == "" {
		return decoded + t.Row(row...)
	}
	start, end := t.lastHeading(decoded)
	heading := t.Columns
	if start < end {
		heading = split(nil, decoded[start:end])
	}
	known := len(heading)
	for i, at := range t.places(heading) {
		if optional[i] == "" {
			continue
		}
		if at < 0 {
			at, heading = len(heading), append(slices.Clip(heading), t.Optional[i])
		}
		row = append(row, make([]string, max(at+1-len(row), 0))...)
		row[at] = optional[i]
	}
	if len(heading) > known {
		decoded = decoded[:start] + t.Row(heading...) + decoded[end:]
	}
	return decoded + t.Row(row...)
}

// lastHeading returns the bytes of the heading that holds for a new line, or none at the end.
func (t Table) lastHeading(decoded string) (start, end int) {
	start, end = len(decoded), len(decoded)
	at, second := 0, len(t.Columns[0])+len(t.Columns[1])
	for line := range strings.Lines(decoded) {
		// Few lines come near to being one, and only those are split.
		const slack = 16
		if strings.Contains(strings.ToLower(line[:min(len(line), second+slack)]), strings.ToLower(t.Columns[1])) && t.beginsWithColumns(split(nil, line)) {
			start, end = at, at+len(line)
		}
		at += len(line)
	}
	return start, end
}

// pick appends the fields at some places, and "" for each that there is none at.
func pick(picked, fields []string, places []int) []string {
	for _, at := range places {
		picked = append(picked, "")
		if at >= 0 && at < len(fields) {
			picked[len(picked)-1] = fields[at]
		}
	}
	return picked
}
