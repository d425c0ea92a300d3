package guess

import "example.com/gridgame/plugins/mines/internal/solver"

const bestWorth = 1.06

// worth estimates how good the position is after a square has shown its number.
func (g *guesser) worth(o *solver.Outcome, opened int) float64 {
	first, second := 1.0, 1.0
	if o.Free > 0 {
		first, second = o.FreeProbability, o.FreeProbability
	}
	for _, square := range o.Border {
		if p := o.Probability(square); square == opened {
			continue
		} else if p < first {
			first, second = p, first
		} else if p < second {
			second = p
		}
	}
	if first == 0 || first == 1 {
		return bestWorth
	}
	return 1 - 0.8*first - 0.2*second
}
