package puzzle

import (
	"context"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/puzzle/internal/coach"
)

func coachButtons() []framework.Button {
	return []framework.Button{
		{Label: "Hint", Key: 'H', Studies: true, Do: func(h *framework.Host) { h.Advise(hint) }},
		{Label: "Check", Key: 'C', Studies: true, Do: func(h *framework.Host) { h.Advise(check) }},
		{Label: "Undo Mistakes", Key: 'U', MenuOnly: true, Do: func(h *framework.Host) { h.UndoUntil(isRight) }},
	}
}

func isRight(g framework.Game) bool { return len(g.(*Game).position.wrong()) == 0 }

func (p *Position) coach(ctx context.Context) *coach.Coach {
	board := coach.Board{Rows: p.board.Rows, Cols: p.board.Cols, Clues: p.board.Clues, Walls: p.board.Walls, OnSquares: p.onSquares, Catalogue: p.catalogue}
	switch moves := p.Moves.(type) {
	case Marks:
		board.MarkChar, board.MarksStrokes = moves.Look.Char, moves.Stroke
	case Lines:
		board.HasLines = true
	}
	return coach.New(messages.From(ctx), board, p.Facts())
}

// check marks what is wrong, and suggests taking the first of that back.
func check(ctx context.Context, g framework.Game) (framework.Advice, error) {
	p := g.(*Game).position
	wrong := p.wrong()
	advice := p.coach(ctx).Wrong(wrong)
	if len(wrong) > 0 {
		advice.Suggest = new(p.Moves.takingBack(wrong[0]))
	}
	return advice, nil
}

// hint says what is wrong, or else leads to the next move. Following its suggestions solves any puzzle.
func hint(ctx context.Context, g framework.Game) (framework.Advice, error) {
	p := g.(*Game).position
	if !isRight(g) || p.isSolved() {
		advice, err := check(ctx, g)
		advice.Proof = &framework.Proof{}
		return advice, err
	}
	found, err := p.logic.Hint(ctx, p.Facts(), p.isMove)
	if err != nil {
		return framework.Advice{}, err
	}
	told := p.coach(ctx).Hint(found)
	advice := told.Answer
	advice.Suggest = new(p.Moves.moveFor(told.Move))
	advice.Proof = &framework.Proof{Nudge: told.Nudge}
	for _, stage := range told.Stages {
		stage.View = p.viewOf(stage.Sketch)
		advice.Proof.Steps = append(advice.Proof.Steps, stage.Step)
	}
	return advice, nil
}

// isMove reports whether the player can enter a fact. Ruling a digit out is only a note.
func (p *Position) isMove(fact deduce.Fact) bool { return fact.True || fact.Value == 0 }

// viewOf returns the board as a step of a proof imagines it. It is drawn when it is first shown.
func (p *Position) viewOf(sketch coach.Sketch) func(framework.Game, framework.Point) framework.Cell {
	var imagined *Game
	return func(_ framework.Game, at framework.Point) framework.Cell {
		if imagined == nil {
			imagined = &Game{position: p.imagine(sketch)}
		}
		return imagined.Cell(at)
	}
}

func (p *Position) imagine(sketch coach.Sketch) *Position {
	imagined := p.copy()
	for _, fact := range sketch.Facts {
		if at := p.indexOf(fact.Choice); p.isMove(fact) && imagined.entries[at] == empty {
			imagined.entries[at] = entryOf(fact)
		}
	}
	if p.notes == nil {
		return imagined
	}
	// The proof trusts no note, so it shows only those that it has worked out itself.
	clear(imagined.notes)
	candidates := imagined.candidates()
	for _, square := range sketch.Pencilled {
		at := p.indexOf(deduce.Choice{Square: square})
		imagined.notes[at] = candidates[at]
	}
	for _, fact := range slices.DeleteFunc(slices.Clone(sketch.Facts), p.isMove) {
		imagined.notes[p.indexOf(fact.Choice)] &^= 1 << fact.Value
	}
	return imagined
}
