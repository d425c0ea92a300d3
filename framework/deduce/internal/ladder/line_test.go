package ladder

import (
	"math/rand/v2"
	"testing"
)

// fits reports whether some runs fit a line from a square onwards, by trying every place.
func fits(s *Solver, square Choice, runs []int, tried map[[2]int]bool) bool {
	end := Choice(s.Choices())
	key := [2]int{int(square), len(runs)}
	if square >= end || tried[key] {
		return square >= end && len(runs) == 0
	}
	tried[key] = true
	if !s.Knows(square.Is(true)) && fits(s, square+1, runs, tried) {
		return true
	}
	if len(runs) == 0 || square+Choice(runs[0]) > end {
		return false
	}
	gap := square + Choice(runs[0])
	for c := square; c < gap; c++ {
		if s.Knows(c.Is(false)) {
			return false
		}
	}
	return (gap == end || !s.Knows(gap.Is(true))) && fits(s, gap+1, runs[1:], tried)
}

// randomLine returns a solver with one line rule and a few known squares, which may be wrong.
func randomLine(random *rand.Rand) *Solver {
	s := New(1 + random.IntN(LongestLine))
	rule := Rule{Kind: LineRule}
	filled, changes := false, 2+random.IntN(40)
	for c := range Choice(s.Choices()) {
		rule.Choices = append(rule.Choices, c)
		if random.IntN(changes) == 0 {
			if filled = !filled; filled {
				rule.Numbers = append(rule.Numbers, 0)
			}
		}
		if filled {
			rule.Numbers[len(rule.Numbers)-1]++
		}
		if random.IntN(6) == 0 {
			s.Set(c.Is(filled != (random.IntN(30) == 0)))
		}
	}
	s.Add(rule)
	return s
}

func TestALineFindsExactlyWhatEveryFitAgreesOn(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for line := range 150 {
		s := randomLine(random)
		mayFit := func() bool { return fits(s, 0, s.Rule(0).Numbers, map[[2]int]bool{}) }
		s.FindInOneRule()
		if isBroken := len(s.Broken) > 0; isBroken == mayFit() {
			t.Fatalf("line %d is found to be broken: %v", line, isBroken)
		} else if isBroken {
			continue
		}
		found := map[Fact]bool{}
		for _, finding := range s.Found {
			found[finding.Fact] = true
		}
		for _, c := range s.OpenChoices() {
			for _, fact := range []Fact{c.Is(true), c.Is(false)} {
				s.Set(fact.Opposite())
				if found[fact] == mayFit() {
					t.Fatalf("line %d: square %d is found to be %v: %v", line, c, fact.True(), found[fact])
				}
				s.Forget(c)
			}
		}
	}
}
