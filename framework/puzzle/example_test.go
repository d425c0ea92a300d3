package puzzle_test

import (
	"context"
	"fmt"
	"log"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/plugintest"
	"example.com/gridgame/framework/puzzle"
)

// stars is a whole game. No two stars touch, and the numbers on the rim count those of their lines.
var stars = puzzle.Definition{
	Moves: puzzle.Marks{Verb: "star", Help: "place a star", Look: framework.Cell{Char: '*', Text: "★"}},
	Sizes: puzzle.Sizes{Least: 5, Most: 5},
	Rules: func(_ context.Context, b puzzle.Board, _ string) (*deduce.Rules, error) {
		r := deduce.NewRules(b.Rows, b.Cols)
		for n := range b.Rows {
			r.CountClue(deduce.Name{Kind: "left", Number: n}, deduce.Marks(r.Row(n)...))
			r.CountClue(deduce.Name{Kind: "top", Number: n}, deduce.Marks(r.Column(n)...))
		}
		for _, s := range r.Block(0, 0, b.Rows-1, b.Cols-1) {
			r.Count(deduce.Name{Kind: "block", At: s}, deduce.Marks(r.Block(s.Row, s.Col, 2, 2)...), 0, 1)
		}
		return r, r.Err()
	},
}.Complete(framework.Plugin{Name: "Stars"})

func Example() {
	// A program would call framework.Register(stars).
	game, err := stars.Deal(context.Background(), framework.Setup{Number: 1})
	if err != nil {
		log.Fatal(err)
	}
	file, err := stars.BoardFormats[0].Write(game)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(file))
	// Output:
	// size 5x5
	// left 1: 0
	// left 3: 0
	// left 4: 0
	// top 1: 2
	// top 4: 2
}

func TestAPuzzleInGoKeepsTheContract(t *testing.T) {
	if err := plugintest.Check(stars); err != nil {
		t.Error(err)
	}
}

// The check of the contract takes this for granted in a puzzle.
func TestAMoveOnACloneOrOneThatIsRefusedChangesNothing(t *testing.T) {
	game, err := stars.Deal(t.Context(), framework.Setup{Number: 1})
	if err != nil {
		t.Fatal(err)
	}
	clone := game.(framework.Cloner).Clone()
	if !clone.Play(framework.Move{Verb: "star"}) || clone.Cell(framework.Point{}).Char != '*' {
		t.Error("the clone takes no star")
	}
	if game.Play(framework.Move{Verb: "cross", To: framework.Point{Col: 5}}) || game.Cell(framework.Point{}).Char != '.' {
		t.Errorf("the game has %c", game.Cell(framework.Point{}).Char)
	}
}
