package solver

import (
	"context"
	"slices"
)

// Estimate returns the chance of a mine on square 0 of so many, given some facts about them and
// the density of mines on a large board around them. It is 0 or 1 only if the facts prove that.
func Estimate(ctx context.Context, facts []Fact, squares int, density float64) (float64, error) {
	const around, steps = 2000, 1 << 22
	if len(facts) == 0 {
		return density, nil
	}
	w := newWorkspace(squares)
	w.budget = budget{ctx: ctx, limit: steps}
	rules := make([]*rule, len(facts))
	for i, fact := range facts {
		rules[i] = w.newRule(fact, 0)
	}
	whole := around + 2*squares
	z, err := w.countParts(puzzle{free: whole, mines: min(max(int(density*float64(whole)+0.5), squares), whole-squares)}, rules)
	if err != nil {
		return 0, err
	}
	c, err := w.weigh(z)
	if err == nil {
		err = w.spread(c.varying, c.weights)
	}
	for _, b := range rules[0].boxes {
		if slices.Contains(b.squares, 0) {
			return b.probability, err
		}
	}
	return density, err
}
