package move

import (
	"strings"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/testgame"
)

func TestSquaresCountFromOne(t *testing.T) {
	at, err := ParsePoint(" 3, 4 ")
	if got := (Entry{Move: framework.Move{Verb: "dig", At: at}}).String(); at != (framework.Point{Row: 2, Col: 3}) || got != "dig 3 4" || err != nil {
		t.Errorf("got %v, %q, %v", at, got, err)
	}
	for _, bad := range []string{"", "3", "3 4 5", "a b", "3 99999999999"} {
		_, err := ParsePoint(bad)
		testgame.WantError(t, err, "is no square")
	}
}

func everyShape() Grammar {
	return GrammarOf(framework.Plugin{
		Verbs: []framework.Verb{
			{Name: "dig"}, {Name: "left", Shape: framework.WholeBoard}, {Name: "put", Shape: framework.Value, Values: "1Aä"},
			{Name: "swap", Shape: framework.Pair}, {Name: "fill", Shape: framework.Stroke}, {Name: "slash", Shape: framework.Stroke, Diagonal: true},
		},
	})
}

func TestEveryMoveReadsBackAsItIsSpelled(t *testing.T) {
	verbs, random := everyShape(), framework.Setup{}.Rand()
	for range 2000 {
		verb := verbs[random.IntN(len(verbs))]
		entry := verbs.Entry(verb.Random(random, 4, 12), 0)
		name, rest, _ := strings.Cut(entry.String(), " ")
		stored, ok := ParseEntry(name, rest)
		stored, err := verbs.Fit(4, 12, stored)
		testgame.Must(t, err)
		if typed, err := verb.Parse(rest); !ok || err != nil || stored != entry || typed != entry.Move {
			t.Fatalf("%q is stored as %v and typed as %v, %v", entry, stored, typed, err)
		}
	}
}

func TestAMoveOfTheWrongShapeSaysWhatWouldBeRight(t *testing.T) {
	verbs := everyShape()
	for stored, want := range map[string]string{
		"dig": "want dig ROW COL", "dig 1 1 1": "want dig ROW COL", "left 1 1": "want left", "put 1 1": "want put ROW COL VALUE",
		"put 1 1 7": "want one of 1Aä", "swap 1 1 1 1": "want swap ROW COL ROW COL", "swap 1 1 9 1": "row 9, column 1 is off the board",
		"fill 1 1 2 2": "not in line", "slash 1 1 2 3": "not in line", "fill 1 1 x": "want fill ROW COL [ROW COL]", "hop": "want dig, left",
	} {
		name, rest, _ := strings.Cut(stored, " ")
		entry, _ := ParseEntry(name, rest)
		_, err := verbs.Fit(4, 4, entry)
		testgame.WantError(t, err, want)
	}
}
