package store

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/gridgame/framework/internal/testgame"
	"example.com/gridgame/framework/internal/text"
)

const petsWithSemicolons = `"# GridGame pets, format 1";;
Name;Kind;Age;Notes
Tom;cat;3,0;
;;;
"Rex; the ""King""";"dog";"4";"big; loud"
Bo;dog
`

func TestATableWithSemicolonsIsReadAndAddedTo(t *testing.T) {
	want := []string{"Tom|cat|3,0", `Rex; the "King"|dog|4`}
	testgame.Must(t, pets.Check(petsWithSemicolons))
	if rows, damage := scanPets(petsWithSemicolons); !slices.Equal(rows, want) || len(damage) != 1 {
		t.Errorf("got %q and %v", rows, damage)
	}
	added := pets.Add(petsWithSemicolons, "a;b;c", "fish", "1")
	if rows, damage := scanPets(added); !slices.Equal(rows, append(want, "a;b;c|fish|1")) || len(damage) != 1 {
		t.Errorf("got %q and %v", rows, damage)
	}
	for _, line := range []string{"Name\tKind\tAge\tNotes", "Tom\tcat\t3,0", "Bo;dog"} {
		if !strings.Contains(added, "\n"+line+"\n") {
			t.Errorf("want the line %q in:\n%s", line, added)
		}
	}
	testgame.WantError(t, pets.Check("Age;Name;Kind\n"), "want Name, Kind, Age")
}

func TestAnyNameOutlivesASpreadsheet(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.StringOfN(rapid.RuneFrom([]rune("a;,\"'\\#= \t李")), 1, 8, -1).Draw(t, "name")
		var saved strings.Builder
		sheet := csv.NewWriter(&saved)
		sheet.Comma = ';'
		if err := sheet.WriteAll([][]string{{text.Escape(name), "cat", "3"}}); err != nil {
			t.Fatal(err)
		}
		for _, file := range []string{saved.String(), pets.WithTabs(saved.String())} {
			if rows, damage := scanPets(file); !slices.Equal(rows, []string{name + "|cat|3"}) {
				t.Fatalf("%q gives %q and %v", file, rows, damage)
			}
		}
	})
}
