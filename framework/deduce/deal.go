package deduce

import (
	"context"
	"errors"
	"fmt"

	"example.com/gridgame/framework/deduce/internal/ladder"
)

// A Rung is one way of deducing. The higher it is, the harder a person finds it. A
// puzzle's rung is the highest one that it needs.
type Rung int

// These are the rungs of the ladder, with what each is in Sudoku.
const (
	// OneRule uses a single rule: naked and hidden singles.
	OneRule = Rung(ladder.OneRule)
	// TwoRules uses two rules that overlap: pointing and claiming.
	TwoRules = Rung(ladder.TwoRules)
	// FewRules uses two to four rules that lie within as many others: subsets and fish.
	FewRules = Rung(ladder.FewRules)
	// ShortSupposition supposes a fact that breaks a rule within four rounds of the
	// first rung: wings and short chains.
	ShortSupposition = Rung(ladder.ShortSupposition)
	// LongSupposition is whatever else it takes. No dealt puzzle needs it.
	LongSupposition = Rung(ladder.LongSupposition)
)

// A Level is a range of rungs. A puzzle of the level needs the rung From or a higher
// one, and none above To, which is ShortSupposition at most.
type Level struct {
	From, To Rung
}

// Random is a source of random numbers.
type Random interface {
	// IntN returns a number from 0 to n-1.
	IntN(n int) int
}

// A Dealer makes puzzles with exactly one solution. The same rules, level and random
// numbers give the same puzzle on every machine and in every release, in whatever
// order the rules were stated.
type Dealer struct {
	Level  Level
	Random Random
	// Progress, unless it is nil, hears how much of a deal is likely done, from 0 to 1.
	Progress func(done float64)
}

// A Deal is a puzzle that the dealer made.
type Deal struct {
	Rules *Rules
	Clues Clues
	// Solution holds the choices that are true.
	Solution []Choice
	// Rung is the highest rung that the puzzle needs. Some levels do not exist on a
	// tiny board. The deal is then the hardest that was found, and Rung is below From.
	Rung Rung
}

// ErrNoDeal means that the dealer found no puzzle that its level's rungs can solve.
var ErrNoDeal = errors.New("found no puzzle with one solution: the rules may have no solution, or too few clues for this level")

const (
	// The dealer settles for an easier puzzle after so many attempts, or after trying so
	// many layouts in all. A level that exists takes a few of the one or hundreds of the other.
	mostAttempts = 400
	mostLayouts  = 10_000
	// attemptsOnSameRules is how many attempts DealAny may make before it asks for other
	// rules, which can take a script longer than an attempt takes the engine.
	attemptsOnSameRules = 6
)

// Deal makes a puzzle. It draws a solution, and lays all its clues, regions or cages.
// It changes those until the level's rungs can solve the puzzle, and then takes away
// every clue that they can do without. Where no clue may go, it makes more changes until the
// puzzle is hard enough. If the result is still too easy, it starts again.
func (d Dealer) Deal(ctx context.Context, rules *Rules) (Deal, error) {
	return d.DealAny(ctx, func() (*Rules, error) { return rules, nil })
}

// DealAny is Deal for puzzles whose rules are drawn at random too, as those of LightUp
// follow from its walls. It calls next for the first rules, and again whenever it gives
// up on the last. The deal tells which rules it has.
//
// Frozen, like all the files named deal: game N must stay the same puzzle.
func (d Dealer) DealAny(ctx context.Context, next func() (*Rules, error)) (Deal, error) {
	if l := d.Level; l.From < OneRule || l.From > l.To || l.To > ShortSupposition {
		return Deal{}, fmt.Errorf("a level from rung %d to rung %d: want two rungs from 1 to 4, the lower one first", l.From, l.To)
	}
	var hardest Deal
	work := &dealing{Dealer: d, ctx: ctx}
	for attempt, left := 0, 0; attempt < mostAttempts && work.layouts < mostLayouts; attempt++ {
		if left == 0 {
			if err := work.useNext(next); err != nil {
				return Deal{}, err
			}
			left = attemptsOnSameRules
		}
		left--
		found, ok := work.attempt()
		switch {
		case ctx.Err() != nil:
			return Deal{}, ctx.Err()
		case !ok:
			left = 0
		case found.rung > hardest.Rung:
			hardest = work.result(found)
		}
		if hardest.Rung >= d.Level.From {
			break
		}
	}
	switch {
	case hardest.Rules != nil:
		return hardest, nil
	case d.Level.From > OneRule:
		// The lowest level lays cages that give more away.
		d.Level.From = OneRule
		return d.DealAny(ctx, next)
	}
	return Deal{}, ErrNoDeal
}
