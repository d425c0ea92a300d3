package mines

import (
	"context"
	"fmt"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/explain"
)

// hint shows the simplest step, or else the best guess. Following its
// suggestions ends any game.
func hint(ctx context.Context, played framework.Game) (framework.Advice, error) {
	g := played.(*game)
	if g.unlaid || g.startClosed() {
		return g.startAdvice(), nil
	}
	knowledge := g.study()
	step, found, err := knowledge.Next(ctx, g.flagged())
	switch {
	case err != nil:
		return framework.Advice{}, err
	case found:
		return g.stepAdvice(step), nil
	}
	return g.guessAdvice(ctx, knowledge)
}

func (g *game) flagged() []bool {
	flagged := make([]bool, g.field.Squares())
	for square := range flagged {
		flagged[square] = g.field.TileState(square) == core.MARKED
	}
	return flagged
}

func (g *game) startAdvice() framework.Advice {
	if g.unlaid {
		square := recipe{size: size{Grid: g.field.Grid}}.markedStart()
		return g.openAdvice(square, framework.Safe, firstIsSafe+" This one will do.")
	}
	// A flag beside the start would stand in the way of its opening.
	var buf [8]int
	for _, square := range g.field.Neighbours(g.start, &buf) {
		if g.field.TileState(square) == core.MARKED {
			return g.stepAdvice(explain.Step{
				Text:    fmt.Sprintf("The flag at %s is wrong. No mine lies on or beside the start square.", g.place(square)),
				Squares: []int{square}, Are: explain.Safe, Evidence: []int{g.start},
			})
		}
	}
	return g.openAdvice(g.start, framework.Safe, "The start square is always safe, and so are its neighbours.")
}

func (g *game) stepAdvice(step explain.Step) framework.Advice {
	first := step.Squares[0]
	advice := framework.Advice{Message: step.Text, Marks: map[framework.Point]framework.Mark{}, Suggest: g.towardsOpen(first)}
	conclusion := framework.Safe
	if step.Are == explain.Mine {
		conclusion, advice.Suggest.Verb = framework.Danger, verbMark
		if g.field.TileState(first) == core.QUESTIONED {
			advice.Message += " Clear the question mark, then flag it."
		}
	}
	for _, square := range step.Evidence {
		advice.Marks[g.point(square)] = framework.Evidence
	}
	for _, square := range step.Squares {
		advice.Marks[g.point(square)] = g.heedingFlag(square, conclusion)
	}
	return advice
}

func (g *game) guessAdvice(ctx context.Context, knowledge *explain.Knowledge) (framework.Advice, error) {
	square, err := knowledge.Guess(ctx)
	if err != nil {
		return framework.Advice{}, err
	}
	odds, exact := knowledge.Odds(square)
	message := tooHard + " No simple step is left, but a safe square may exist. This one is only a rough guess."
	if exact {
		message = fmt.Sprintf("No square is certainly safe, so you must guess. The best guess is %s, where the chance of a mine is %s.",
			g.place(square), percent(odds))
	}
	return g.openAdvice(square, framework.Guess, message), nil
}

// openAdvice recommends opening one square.
func (g *game) openAdvice(square int, mark framework.Mark, message string) framework.Advice {
	if !g.field.CanOpen(square) {
		message += " Take its flag off first."
	}
	advice := g.pointOut(square, g.heedingFlag(square, mark), message)
	advice.Suggest = g.towardsOpen(square)
	return advice
}

// heedingFlag returns the mark to show on a square. A tick on a flag would read as
// praise for the flag.
func (g *game) heedingFlag(square int, mark framework.Mark) framework.Mark {
	if mark == framework.Safe && !g.field.CanOpen(square) {
		return framework.Wrong
	}
	return mark
}

// towardsOpen returns the move that opens a square, or else takes its flag off.
func (g *game) towardsOpen(square int) *framework.Move {
	if g.field.CanOpen(square) {
		return &framework.Move{Verb: verbOpen, At: g.point(square)}
	}
	return &framework.Move{Verb: verbMark, At: g.point(square)}
}
