package mines

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/boardfile"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/noguess"
	"example.com/gridgame/plugins/mines/internal/say"
)

const (
	// variantEasy is the board whose only mine is in the upper left corner.
	variantEasy = "easy"
	// variantExercise is a position of a lesson or a drill.
	variantExercise = "exercise"
	// noStart stands for the start square of a board that has none.
	noStart = -1
	// noGuessSalt keeps a board without guessing unrelated to the ordinary one
	// of the same number, which would give it away.
	noGuessSalt = 1
)

func deal(ctx context.Context, setup framework.Setup) (framework.Game, error) {
	g := &game{start: noStart, questions: setup.Options[optionQuestions] == "1", flagsAround: setup.Options[optionFlagAround] == "1"}
	if setup.Variant == variantExercise {
		return dealExercise(g, setup.Board)
	}
	if strings.HasPrefix(setup.Board, positionHead) {
		return dealPosition(g, setup.Board)
	}
	if setup.Variant != "" && setup.Variant != variantEasy {
		return nil, say.Text("deal.no-variant").With("Found", strconv.Quote(setup.Variant)).With("Want", strconv.Quote(variantEasy))
	}
	if setup.Board != "" {
		layout, err := boardfile.ReadText(setup.Board)
		if err != nil {
			return nil, err
		}
		if setup.Variant == variantEasy {
			layout = firstSquaresMined(layout.Grid, 1)
		}
		g.field, g.recorded = core.NewField(layout), setup.Options[optionRecorded] == "1"
		return g, nil
	}

	r, err := newRecipe(setup.Options)
	if err != nil {
		return nil, err
	}
	safe := setup.Options[optionFirstClick] == firstSafe
	r.anywhere = r.anywhere || safe && setup.FirstSquare != nil
	switch {
	case setup.Variant == variantEasy:
		g.field = core.NewField(firstSquaresMined(r.Grid, 1))
		return g, nil
	case r.anywhere && setup.FirstSquare == nil:
		// A stand-in with the right count, which can be flagged but not opened.
		g.field, g.unlaid = core.NewField(firstSquaresMined(r.Grid, r.mines)), true
		return g, nil
	case r.anywhere && !r.Contains(setup.FirstSquare.Row, setup.FirstSquare.Col):
		return nil, say.Text("deal.start-off-board").Int("Cols", r.Cols).Int("Rows", r.Rows)
	case r.anywhere:
		g.start = r.Square(setup.FirstSquare.Row, setup.FirstSquare.Col)
	default:
		g.start, g.sparing = r.markedStart(), safe
	}
	layout, err := r.lay(ctx, setup.Number, g.start, func(done float64) { framework.Progress(ctx, done) })
	if err != nil {
		return nil, err
	}
	g.field = core.NewField(layout)
	return g, nil
}

// markedStart returns row 4, column 4, or the middle of a shorter side.
//
// Frozen: game N must stay the same board in every release.
func (r recipe) markedStart() int {
	return r.Square(min(3, (r.Rows-1)/2), min(3, (r.Cols-1)/2))
}

// lay returns the numbered board. A slow one reports its progress, from 0 to 1.
//
// Frozen: game N must stay the same board in every release.
func (r recipe) lay(ctx context.Context, number, start int, progress func(done float64)) (core.Layout, error) {
	seed := framework.Setup{Number: number}
	if !r.noGuess {
		return core.Scatter(r.Grid, r.mines, start, seed.Rand(r.Cols, r.Rows, r.mines, start)), nil
	}
	random := seed.Rand(r.Cols, r.Rows, r.mines, start, noGuessSalt+int(r.logic))
	layout, err := noguess.Lay(ctx, noguess.Request{Grid: r.Grid, Mines: r.mines, Start: start, Logic: r.logic}, random, progress)
	if errors.Is(err, noguess.ErrNotFound) {
		err = say.Text("deal.not-found").Int("Cols", r.Cols).Int("Rows", r.Rows).Int("Mines", r.mines)
	}
	return layout, err
}

func firstSquaresMined(g grid.Grid, mines int) core.Layout {
	layout := core.Layout{Grid: g, Mined: make([]bool, g.Squares())}
	for square := range mines {
		layout.Mined[square] = true
	}
	return layout
}
