package mines

import (
	"context"
	"errors"
	"slices"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/core"
)

// simplerWay says how a safe square follows more simply than by a theme, or is empty. The hint's
// last step rests on the numbers own.
func simplerWay(g *game, theme string, own []int) string {
	numbers := withFlags(g).bordering()
	for i, first := range numbers {
		alone := withFlags(g, first)
		if len(alone.safe()) > 0 {
			return "one number"
		}
		for _, second := range numbers[:i] {
			intended := slices.Contains(own, first) && slices.Contains(own, second) && theme != themeChain && theme != "counting"
			if theme != themeBasic && !intended && len(withFlags(g, first, second).safe()) > 0 {
				return "two other numbers"
			}
		}
	}
	if theme == "counting" && len(withFlags(g, numbers...).safe()) > 0 {
		return "the numbers alone"
	}
	return ""
}

// checkTheme checks that a position calls for a theme, and that just the right moves count.
func checkTheme(t *testing.T, g *game, theme string) {
	t.Helper()
	safe, advice := bruteOf(g).safe(), advised(t, hint, g)
	if (len(safe) == 0) != (theme == themeGuess) {
		t.Fatalf("the safe squares are %v in\n%s", safe, g.seen().Text())
	}
	for square := range g.field.Squares() {
		verdict := judged(t, g, framework.Move{Verb: verbOpen, At: g.point(square)})
		counts := verdict.Label != "" && !verdict.Mistake && !verdict.Weak
		if theme != themeGuess && counts != slices.Contains(safe, square) || advice.Marks[g.point(square)] == framework.Guess && !counts {
			t.Fatalf("opening %s gets %+v in\n%s", g.place(square), verdict, g.seen().Text())
		}
	}
	if theme == themeGuess {
		return
	}
	if got := judged(t, g, framework.Move{Verb: verbOpen, At: advice.Lists[0].Squares[0]}).Theme; got != theme {
		t.Errorf("the hint takes %q, want %q, in\n%s", got, theme, g.seen().Text())
	}
	var own []int
	for at, mark := range advice.Proof.Steps[len(advice.Proof.Steps)-1].Marks {
		if mark >= framework.Signed {
			own = append(own, g.square(at))
		}
	}
	if simpler := simplerWay(g, theme, own); simpler != "" {
		t.Errorf("%s would do in place of %q, in\n%s", simpler, theme, g.seen().Text())
	}
}

func TestNothingSimplerAnswersADrill(t *testing.T) {
	for _, drill := range drills() {
		t.Run(drill.Theme, func(t *testing.T) {
			boards := map[string]bool{}
			for number := 1; number <= 6; number++ {
				task, err := drill.Task(t.Context(), number)
				if err != nil || boards[task.Setup.Board] {
					t.Fatalf("task %d is an earlier one, or fails: %v", number, err)
				}
				boards[task.Setup.Board] = true
				g := dealtFrom(t, task.Setup)
				for square, flag := range g.flagged() {
					if flag && g.field.Tile(square) != (core.Mine{}) {
						t.Fatalf("task %d has a wrong flag at %s", number, g.place(square))
					}
				}
				checkTheme(t, g, drill.Theme)
			}
		})
	}
}

func TestADrillCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := drillTask(ctx, themeChain, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("got error %v, want %v", err, context.Canceled)
	}
}

func BenchmarkDrill(b *testing.B) {
	for _, drill := range drills() {
		b.Run(drill.Theme, func(b *testing.B) {
			for number := 1; b.Loop(); number++ {
				if _, err := drill.Task(b.Context(), number); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
