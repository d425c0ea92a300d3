package puzzle

import (
	"context"
	"math/bits"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/puzzle/internal/coach"
)

// Judge says whether a move could be proved when it was made, or was a guess, or was wrong. A note,
// and a move that only takes something back, need no verdict.
func (g *Game) Judge(ctx context.Context, m framework.Move, _ framework.Care) (framework.Verdict, error) {
	p := g.position
	entered := p.enteredBy(m)
	if len(entered) == 0 {
		return framework.Verdict{}, nil
	}
	if wrong := p.logic.Wrong(entered); len(wrong) > 0 {
		said := messages.New("puzzle.went-wrong")
		if !isRight(g) {
			said = messages.New("puzzle.wrong-too")
		}
		return framework.Verdict{Label: "wrong", Mistake: true, Advice: coach.Marked(said.In(ctx), framework.Wrong, wrong)}, nil
	}
	hardest, guessed, err := p.prove(ctx, entered)
	if err != nil {
		return framework.Verdict{}, err
	}
	if len(guessed) > 0 {
		advice := coach.Marked(messages.New("puzzle.guessed").In(ctx), framework.Guess, guessed)
		return framework.Verdict{Label: "guess", Risk: p.riskOf(guessed[0]), Advice: advice}, nil
	}
	return framework.Verdict{Label: "proved", Advice: coach.Marked(provedBy(hardest).In(ctx), framework.Safe, entered)}, nil
}

func (p *Position) enteredBy(m framework.Move) (entered []deduce.Fact) {
	next, _ := p.after(m)
	if next == nil {
		return nil
	}
	for i, e := range next.entries {
		if e != empty && e != p.entries[i] {
			entered = append(entered, p.factOf(i, e))
		}
	}
	return entered
}

// prove returns the highest rung that some right facts need, and those that no short argument proves.
// The facts of one stroke may rest on each other, in any order.
func (p *Position) prove(ctx context.Context, facts []deduce.Fact) (hardest deduce.Rung, unproved []deduce.Fact, _ error) {
	known := p.Facts()
	for len(facts) > 0 {
		unproved = nil
		for _, fact := range facts {
			rung, err := p.logic.RungOf(ctx, known, fact, p.isMove)
			switch {
			case err != nil:
				return 0, nil, err
			case rung == deduce.LongSupposition:
				unproved = append(unproved, fact)
			default:
				hardest, known = max(hardest, rung), append(known, fact)
			}
		}
		if len(unproved) == len(facts) {
			break
		}
		facts = unproved
		slices.Reverse(facts)
	}
	return hardest, unproved, nil
}

// riskOf returns the chance of picking wrongly among what a place could plainly hold.
func (p *Position) riskOf(guess deduce.Fact) float64 {
	choices := 2
	if guess.Value != 0 {
		choices = max(choices, bits.OnesCount16(p.candidates()[p.indexOf(guess.Choice)]))
	}
	return 1 - 1/float64(choices)
}

func provedBy(rung deduce.Rung) messages.Text {
	switch rung {
	case deduce.OneRule:
		return messages.New("puzzle.proved-by-one")
	case deduce.TwoRules:
		return messages.New("puzzle.proved-by-two")
	case deduce.FewRules:
		return messages.New("puzzle.proved-by-few")
	default:
		return messages.New("puzzle.proved-by-supposing")
	}
}
