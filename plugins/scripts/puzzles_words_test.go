package scripts

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/gridgame/framework"
)

// eachStep solves a game by its hints, and shows each step to a function before its move is made.
func eachStep(t *testing.T, game string, g framework.Game, look func(framework.Step)) {
	t.Helper()
	for hint := hintOf(game); g.State() == framework.Playing; {
		advice, err := hint(t.Context(), g)
		if err != nil {
			t.Fatal(err)
		}
		for _, step := range advice.Proof.Steps {
			look(step)
		}
		g.Play(*advice.Suggest)
	}
}

func TestAHintNamesOnlySignsThatItShows(t *testing.T) {
	for _, game := range []string{"Queens", "LightUp"} {
		for number := 1; number <= 5; number++ {
			eachStep(t, game, dealt(t, game, number, framework.Options{"board-size": "7x7", "level": "hard"}), func(step framework.Step) {
				var shown []framework.Mark
				for _, mark := range step.Marks {
					shown = append(shown, mark)
				}
				for sign := framework.Signed; sign < framework.Signed+framework.Signs; sign++ {
					if strings.Contains(step.Text, sign.Sign()) && !slices.Contains(shown, sign) {
						t.Errorf("%s %d shows no %s for: %s", game, number, sign.Sign(), step.Text)
					}
				}
			})
		}
	}
}

func TestAHintListsOnlyCombinationsThatFitTheBoard(t *testing.T) {
	listed := regexp.MustCompile(`left of row (\d) leaves only (.*) for r\dc1–r\dc5`)
	checked := 0
	for number := 1; number <= 10; number++ {
		g := dealt(t, "Towers", number, framework.Options{"board-size": "5x5", "level": "hard"})
		eachStep(t, "Towers", g, func(step framework.Step) {
			found := listed.FindStringSubmatch(step.Text)
			if found == nil {
				return
			}
			for i, digit := range regexp.MustCompile(`\d`).FindAllString(found[2], -1) {
				checked++
				for row := range 5 {
					char, isOwn := g.Cell(framework.Point{Row: row, Col: i % 5}).Char, row == int(found[1][0]-'1')
					if char != '.' && (string(char) == digit) != isOwn {
						t.Errorf("game %d is %s, and a hint says: %s", number, board(g), step.Text)
					}
				}
			}
		})
	}
	if checked == 0 {
		t.Error("no hint listed the combinations of a row")
	}
}

func TestAHintSaysHowFarAClueWouldBeOff(t *testing.T) {
	var said []string
	eachStep(t, "Towers", dealt(t, "Towers", 1, framework.Options{"board-size": "5x5", "level": "hard"}), func(step framework.Step) {
		said = append(said, step.Text)
	})
	for _, want := range []string{
		"With 5 in r1c1, the 3 to the left of row 1 would see only one tower. So r1c1 is not 5.",
		"With 5 in r3c1–r5c1, the 4 below column 1 would see at most 3 towers. So r3c1–r5c1 are not 5.",
		"With 1, 2 or 3 in r2c5, the 2 to the right of row 2 would see at least 3 towers. So r2c5 is 4.",
	} {
		if !slices.Contains(said, want) {
			t.Errorf("no step says %q, in %q", want, said)
		}
	}
}
