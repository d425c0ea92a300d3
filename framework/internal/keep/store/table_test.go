package store

import (
	"slices"
	"strings"
	"testing"

	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/testgame"
	"example.com/gridgame/framework/internal/text"
)

var pets = Table{Format: Format{Kind: "pets", Version: 1}, Columns: []string{"Name", "Kind", "Age"}}

func scanPets(decoded string) (rows []string, damage []error) {
	damage = pets.Scan("pets.txt", decoded, func(fields []string) error {
		_, err := ParseCount(messages.New("stored.game-number"), fields[2])
		if err == nil {
			rows = append(rows, strings.Join(fields, "|"))
		}
		return err
	})
	return rows, damage
}

func TestDamagedLinesAreNamedAndTheRestLoads(t *testing.T) {
	rows, damage := scanPets(pets.Head() + pets.Row("#1\tTom", "cat", "3") + "Rex\tdog\n" + "Bo\tdog\told\n" +
		strings.Repeat("x", text.MaxLine+1) + "\n" + pets.Row("Name", "fish", "1"))
	if want := []string{"#1\tTom|cat|3", "Name|fish|1"}; !slices.Equal(rows, want) || len(damage) != 3 {
		t.Fatalf("got %q and %v", rows, damage)
	}
	testgame.WantError(t, damage[0], "pets.txt, line 4: it has 2 fields: want 3")
	testgame.WantError(t, damage[1], `line 5: the game number is "old"`)
	testgame.WantError(t, damage[2], "line 6: the line is too long")
}

func TestMuchDamageIsSummedUp(t *testing.T) {
	_, damage := scanPets(strings.Repeat("junk\n", 1000))
	if len(damage) != 21 {
		t.Fatalf("got %d reports", len(damage))
	}
	testgame.WantError(t, damage[20], "1000 lines are damaged")
}

func TestMovedColumnsAreRefused(t *testing.T) {
	testgame.WantError(t, pets.Check(pets.Header()+"Age\tName\tKind\n"), "line 2", "want Name, Kind, Age")
	testgame.Must(t, pets.Check(pets.Header()+"\"NAME\"\t kind \tAge\t\t\n"))
	testgame.Must(t, pets.Check("Tom\tcat\t3\n"))
}
