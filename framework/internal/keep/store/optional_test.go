package store

import (
	"slices"
	"strings"
	"testing"
)

func TestAnOptionalColumnJoinsThePlayersOwn(t *testing.T) {
	table := Table{Format: Format{"scores", 1}, Columns: []string{"Name", "Seconds"}, Optional: []string{"Moves", "Pace"}}
	file := table.Add("", "Ada", "1", "", "")
	file = strings.Replace(file, "Seconds", "Seconds\tNotes", 1) + "Bo\t2\tlucky\n"
	file = table.Add(table.Add(file, "Cy", "3", "", "0.5"), "Di", "4", "9", "0.7")
	var got []string
	damage := table.Scan("", file, func(fields []string) error { got = append(got, strings.Join(fields, ",")); return nil })
	if want := []string{"Ada,1,,", "Bo,2,,", "Cy,3,,0.5", "Di,4,9,0.7"}; !slices.Equal(got, want) || damage != nil {
		t.Errorf("read %q and %v from\n%s", got, damage, file)
	}
	table.Optional = nil
	if damage := table.Scan("", file, func([]string) error { return nil }); damage != nil || table.Check(file) != nil {
		t.Errorf("a release without those columns finds %v", damage)
	}
}
