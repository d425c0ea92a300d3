package record

import (
	"reflect"
	"strings"
	"testing"

	"example.com/gridgame/framework/internal/testgame"
)

const threeMoves = `# GridGame saved game, format 1
game: Dig
id: gddc570300381209d
standing: clean
clock: 9.000
number: 8
moves: 3
move: 0.000 open 3 12
move: 1.500 mark 10 11
move: 2.000 open 4 15
`

func TestAGameCutAnywhereGivesBackItsWholeMoves(t *testing.T) {
	all, err := Decode(threeMoves)
	testgame.Must(t, err)
	for size := range len(threeMoves) + 1 {
		const head = 7
		moves := strings.Count(threeMoves[:size], "\n") - head
		// A power cut may leave zeros in place of the end.
		for _, end := range []string{"", "\x00\x00"} {
			got, cut, err := Salvage(threeMoves[:size] + end)
			if moves < 1 {
				testgame.WantError(t, err, "want")
			} else if err != nil || cut != (moves < 3) || !reflect.DeepEqual(got.Log, all.Log[:moves]) || got.Clock != all.Clock {
				t.Errorf("%d bytes give %+v, %v, %v", size, got, cut, err)
			}
		}
	}
}

func TestOtherDamageIsPastSaving(t *testing.T) {
	for want, damaged := range map[string]string{
		"it has 3 moves":   strings.Replace(threeMoves, "moves: 3", "moves: 2", 1),
		"the move is":      strings.Replace(threeMoves, " mark 10 11", "", 1),
		"a newer GridGame": "# GridGame saved game, format 99",
	} {
		_, _, err := Salvage(damaged)
		testgame.WantError(t, err, want)
	}
}
