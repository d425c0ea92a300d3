package guess

import (
	"math"

	"example.com/gridgame/plugins/mines/internal/solver"
)

// The weights in the worth of a position, which is about 1 for a good one and in
// proportion to the chance of winning from it. They are a least-squares fit to
// expert games that were played on from each of several close guesses.
const (
	// nextRiskCost weighs the lowest chance of a mine, where another guess is due.
	nextRiskCost = 0.55
	// laterRiskCost weighs the third lowest. Each lead halves it.
	laterRiskCost = 0.53
	// leadWorth is the worth of a position with a lead, before the other terms.
	leadWorth = 0.954
	// openingGain weighs the chance that some lead settles all its neighbours.
	openingGain = 0.069
	// freeCost comes off for a guess that touches no number.
	freeCost = 0.015
	// liftShare is how much of a 50/50's lift shows in games won.
	liftShare = 0.88

	bestWorth = leadWorth + openingGain
)

// prospects is what an outcome offers for the moves after it.
type prospects struct {
	// leads counts the safe squares that touch an uncertain one, and so may tell more.
	leads int
	// noOpening is the rough chance that no lead settles all its neighbours.
	noOpening float64
	// risks holds the lowest chances of a mine among the uncertain squares, in order.
	risks []float64
}

// worth estimates how good the position is after a square has shown its number.
func (g *guesser) worth(o *solver.Outcome, opened int) float64 {
	var room [3]float64
	p := prospects{noOpening: 1, risks: room[:0]}
	if o.FreeProbability == 0 {
		p.leads = o.Free
	}
	for range min(o.Free, len(room)) {
		p.addRisk(o.FreeProbability)
	}
	for _, square := range o.Border {
		if risk := o.Probability(square); risk > 0 {
			p.addRisk(risk)
		} else if square != opened {
			p.addSafe(g.opening(o, square))
		}
	}
	if g.explorer.IsFree(opened) {
		return p.worth() - freeCost
	}
	return p.worth()
}

// opening returns the rough chance that a safe square's uncertain neighbours all
// turn out the likelier way, and whether it has any.
func (g *guesser) opening(o *solver.Outcome, square int) (chance float64, isLead bool) {
	var buf [8]int
	chance = 1
	for _, n := range g.Neighbours(square, &buf) {
		if p := o.Probability(n); isUncertain(p) {
			chance, isLead = chance*max(p, 1-p), true
		}
	}
	return chance, isLead
}

func (p *prospects) addSafe(opening float64, isLead bool) {
	if isLead {
		p.leads++
		p.noOpening *= 1 - opening
	}
}

// addRisk keeps a risk if it is among the lowest that there is room for.
func (p *prospects) addRisk(risk float64) {
	if !isUncertain(risk) {
		return
	}
	for i, kept := range p.risks {
		p.risks[i], risk = min(kept, risk), max(kept, risk)
	}
	if len(p.risks) < cap(p.risks) {
		p.risks = append(p.risks, risk)
	}
}

func (p *prospects) worth() float64 {
	if len(p.risks) == 0 {
		return bestWorth
	}
	later := laterRiskCost * p.risks[len(p.risks)-1]
	if p.leads == 0 {
		return 1 - nextRiskCost*p.risks[0] - later
	}
	return leadWorth + openingGain*(1-p.noOpening) - math.Ldexp(later, -p.leads)
}
