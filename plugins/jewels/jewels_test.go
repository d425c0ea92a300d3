package jewels

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/plugintest"
)

func TestContract(t *testing.T) {
	if err := plugintest.Check(plugin()); err != nil {
		t.Fatal(err)
	}
}

// lines returns the rows and the columns as the player sees them.
func lines(g framework.Game) []string {
	all := make([]string, 2*side)
	for p := range squares {
		all[p.Row] += string(g.Cell(p).Char)
		all[side+p.Col] += string(g.Cell(p).Char)
	}
	return all
}

var lineOrGap = regexp.MustCompile(`AAA|BBB|CCC|DDD|EEE|FFF|GGG|\.`)

// follow plays a game by its hints, and returns it with the count of its shuffles.
func follow(t *testing.T, number int) (g framework.Game, shuffles int) {
	g, _ = deal(t.Context(), framework.Setup{Number: number})
	for g.State() == framework.Playing || g.State() == noPossibleMoves {
		advice, _ := hint(t.Context(), g)
		stuck := g.State() == noPossibleMoves
		before := slices.Sorted(slices.Values([]rune(strings.Join(lines(g), ""))))
		if lineOrGap.MatchString(strings.Join(lines(g), " ")) || !stuck && g.Play(framework.Move{Verb: verbShuffle}) || !g.Play(*advice.Suggest) {
			t.Fatalf("game %d: %v at %q", number, advice.Suggest, lines(g)[:side])
		}
		if after := slices.Sorted(slices.Values([]rune(strings.Join(lines(g), "")))); stuck && (!slices.Equal(before, after) || g.State() != framework.Playing) {
			t.Fatalf("game %d: a shuffle led to %q", number, lines(g)[:side])
		}
		if stuck {
			shuffles++
		}
	}
	return g, shuffles
}

func TestNoLineStandsAndTheGoalIsFair(t *testing.T) {
	const games = 200
	won, shuffled := 0, 0
	for number := 1; number <= games; number++ {
		g, shuffles := follow(t, number)
		shuffled += shuffles
		if g.State() == framework.Solved {
			won++
		}
	}
	if won < games*4/10 || won > games*6/10 || shuffled == 0 {
		t.Errorf("hints won %d of %d games, with %d shuffles", won, games, shuffled)
	}
}

func TestGameOneStaysTheSame(t *testing.T) {
	g, _ := follow(t, 1)
	if got := fmt.Sprint(lines(g)[0], " ", g.Score()); got != "BDGBGDAF 2140" {
		t.Errorf("it ends as %s", got)
	}
}
