package guess

import (
	"slices"
	"testing"
)

func TestProspectsKeepTheLowestRisks(t *testing.T) {
	p := prospects{risks: make([]float64, 0, 3)}
	for _, risk := range []float64{0.5, 1, 0.2, 0, 0.9, 0.1, 0.6} {
		p.addRisk(risk)
	}
	if want := []float64{0.1, 0.2, 0.5}; !slices.Equal(p.risks, want) {
		t.Errorf("got %v, want %v", p.risks, want)
	}
}

func TestWorthRisesWithProspectsUpToItsBound(t *testing.T) {
	risks := []float64{0.2, 0.2, 0.2}
	last := 0.0
	for _, p := range []prospects{
		{noOpening: 1, risks: []float64{0.5, 0.5, 0.5}},
		{noOpening: 1, risks: risks},
		{leads: 1, noOpening: 0.9, risks: risks},
		{leads: 2, noOpening: 0.9, risks: risks},
		{leads: 2, noOpening: 0.1, risks: risks},
		{leads: 1},
	} {
		worth := p.worth()
		if worth <= last || worth > bestWorth {
			t.Errorf("%+v is worth %v, want more than %v and at most %v", p, worth, last, bestWorth)
		}
		last = worth
	}
}
