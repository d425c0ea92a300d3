package deduce

import (
	"context"
	"errors"
	"sync"

	"example.com/gridgame/framework/deduce/internal/ladder"
	"example.com/gridgame/framework/deduce/internal/proof"
	"example.com/gridgame/framework/deduce/internal/search"
)

// These errors say why some rules and clues are not a puzzle.
var (
	ErrNoSolution       = errors.New("the puzzle has no solution")
	ErrSeveralSolutions = errors.New("the puzzle has more than one solution")
	// ErrTooHard is for clues on which the search gives up, after the same work on every machine.
	ErrTooHard = search.ErrTooHard
)

// A Puzzle is some rules and clues with exactly one solution. It never changes, and many
// goroutines may use it. Make one for each game, and keep it.
//
// Its methods take the player's position as the facts that the player has set, without the
// given values. Leave notes out: they are not trusted.
type Puzzle struct {
	model  *model
	prover proof.Puzzle
	// rules returns every rule, for a survey.
	rules func() []Rule
}

// Puzzle fills the places of the rules with clues, and searches for the solution. Unless
// there is exactly one, it returns ErrNoSolution, ErrSeveralSolutions or ErrTooHard. Any other error
// tells of a mistake in the rules or the clues, or that the context ended.
func (r *Rules) Puzzle(ctx context.Context, clues Clues) (*Puzzle, error) {
	m, err := r.modelWith(clues)
	if err != nil {
		return nil, err
	}
	solutions, err := search.Solutions(ctx, m.solver)
	switch {
	case err != nil:
		return nil, err
	case len(solutions) == 0:
		return nil, ErrNoSolution
	case len(solutions) > 1:
		return nil, ErrSeveralSolutions
	}
	p := &Puzzle{model: m, prover: proof.Puzzle{Solver: m.solver, Solution: solutions[0]}, rules: sync.OnceValue(m.describeEvery)}
	for _, from := range m.origins {
		p.prover.Obvious = append(p.prover.Obvious, from.obvious)
		if from.Form == OneValueRule {
			p.prover.Squares++
		}
	}
	return p, nil
}

func (r *Rules) modelWith(clues Clues) (*model, error) {
	m, err := newModel(r)
	if err != nil {
		return nil, err
	}
	if err := m.addClues(clues); err != nil {
		return nil, err
	}
	m.solver.Finish()
	return m, nil
}

// Solution returns the choices that are true, row by row.
func (p *Puzzle) Solution() []Choice { return p.model.trueChoices(p.prover.Solution) }

// Rung returns the highest rung that the puzzle needs.
func (p *Puzzle) Rung(ctx context.Context) (Rung, error) {
	rung, ok := p.prover.Solver.Fork().Rate(ctx, ladder.ShortSupposition, p.prover.Solution)
	if !ok {
		return LongSupposition, ctx.Err()
	}
	return Rung(rung), nil
}

// Wrong returns those facts of a position that the solution denies.
func (p *Puzzle) Wrong(position []Fact) []Fact {
	var wrong []Fact
	for _, fact := range position {
		if !p.isRight(fact) {
			wrong = append(wrong, fact)
		}
	}
	return wrong
}

// isRight takes a choice that the puzzle does not have, such as a lamp on a wall, to be false.
func (p *Puzzle) isRight(fact Fact) bool {
	return fact.True == (p.model.has(fact.Choice) && p.prover.Solution[p.model.number(fact.Choice)])
}

// rightFacts returns the facts of a position that are right, in the ladder's terms.
func (p *Puzzle) rightFacts(position []Fact) []ladder.Fact {
	facts := make([]ladder.Fact, 0, len(position))
	for _, fact := range position {
		if p.model.has(fact.Choice) && p.isRight(fact) {
			facts = append(facts, p.model.number(fact.Choice).Is(fact.True))
		}
	}
	return facts
}

// Moves tells which facts a player can set with a move.
type Moves func(Fact) bool

// OnlyTrue is the Moves of Sudoku, where a move puts a value in, and ruling one out is a note.
func OnlyTrue(fact Fact) bool { return fact.True }

// TrueOrFalse is the Moves of a puzzle in which a cross is a move too.
func TrueOrFalse(Fact) bool { return true }

func (p *Puzzle) isMove(moves Moves) func(ladder.Fact) bool {
	return func(fact ladder.Fact) bool { return moves(p.model.fact(fact)) }
}

// A Hint leads to the next move.
type Hint struct {
	// Wrong holds what is wrong in the position. If anything is, the hint has nothing else.
	Wrong []Fact
	Move  Fact
	// Steps holds the proof, in order. The last step sets the move and nothing else.
	Steps []Step
	// Rung is the highest rung of the steps.
	Rung Rung
}

// ErrNoMove means that a position has every move of the solution.
var ErrNoMove = errors.New("no move is left")

// Hint finds the move with the easiest proof. Following hints solves every puzzle. A cross
// that a player sees at a glance, such as one beside a queen, is hinted only at the very end.
func (p *Puzzle) Hint(ctx context.Context, position []Fact, moves Moves) (Hint, error) {
	if wrong := p.Wrong(position); len(wrong) > 0 {
		return Hint{Wrong: wrong}, nil
	}
	steps := p.prover.Hint(ctx, p.rightFacts(position), p.isMove(moves))
	switch {
	case ctx.Err() != nil:
		return Hint{}, ctx.Err()
	case steps == nil:
		return Hint{}, ErrNoMove
	}
	hint := Hint{Steps: p.model.steps(steps)}
	for _, step := range hint.Steps {
		hint.Move = step.Sets[0]
		hint.Rung = max(hint.Rung, step.Rung)
	}
	return hint, nil
}

// Wrong is what [Puzzle.RungOf] returns for a move that the solution denies.
const Wrong Rung = 0

// RungOf returns the lowest rung that proves a move in a position, for the review of a game.
// It ignores whatever is wrong in the position. The proof may rule choices out in the head,
// but it may not rest on a digit, a lamp or a line that has yet to be put in. So
// LongSupposition means a right move that no short argument proves: most likely a guess.
func (p *Puzzle) RungOf(ctx context.Context, position []Fact, move Fact, moves Moves) (Rung, error) {
	switch {
	case !p.isRight(move):
		return Wrong, nil
	case !p.model.has(move.Choice):
		return OneRule, nil
	}
	fact := p.model.number(move.Choice).Is(move.True)
	rung := p.prover.RungOf(ctx, p.rightFacts(position), fact, p.isMove(moves))
	return Rung(rung), ctx.Err()
}
