package deduce_test

import (
	"maps"
	"slices"
	"testing"

	"example.com/gridgame/framework/deduce"
)

// This file checks a hint without the engine, from nothing but what its steps name.

// facts holds the truth of the choices that are known.
type facts map[deduce.Choice]bool

func (known facts) with(more ...deduce.Fact) facts {
	known = maps.Clone(known)
	for _, f := range more {
		known[f.Choice] = f.True
	}
	return known
}

func (known facts) has(f deduce.Fact) bool {
	truth, ok := known[f.Choice]
	return ok && truth == f.True
}

func (known facts) denies(c deduce.Choice, truth bool) bool {
	return known.has(deduce.Fact{Choice: c, True: !truth})
}

func opposite(f deduce.Fact) deduce.Fact { return deduce.Fact{Choice: f.Choice, True: !f.True} }

// mayHold reports whether one rule can still be satisfied.
func mayHold(r deduce.Rule, known facts) bool {
	trues := slices.DeleteFunc(slices.Clone(r.Choices), func(c deduce.Choice) bool { return !known[c] })
	switch r.Form {
	case deduce.TableRule:
		return someCombinationFits(r, known, nil)
	case deduce.RunsRule:
		return runsFit(r.Choices, r.Numbers, known)
	case deduce.LoopRule:
		return !slices.ContainsFunc(trues, func(line deduce.Choice) bool {
			length := loopThrough(line, trues)
			return length > 0 && length < len(trues)
		})
	}
	possible := slices.DeleteFunc(slices.Clone(r.Choices), func(c deduce.Choice) bool { return known.denies(c, true) })
	return slices.ContainsFunc(r.Numbers, func(count int) bool { return len(trues) <= count && count <= len(possible) })
}

// someCombinationFits tries all values in a table's squares that repeat in no row or column.
func someCombinationFits(r deduce.Rule, known facts, values []int) bool {
	if len(values) == len(r.Squares) {
		number, ok := measures[r.Name.Kind](values)
		return ok && number == r.Numbers[0]
	}
	highest := len(r.Choices) / len(r.Squares)
	here, choices := r.Squares[len(values)], r.Choices[len(values)*highest:][:highest]
	for value := 1; value <= highest; value++ {
		fits := !slices.ContainsFunc(choices, func(c deduce.Choice) bool { return known.denies(c, c.Value == value) })
		for i, other := range values {
			fits = fits && (other != value || r.Squares[i].Row != here.Row && r.Squares[i].Col != here.Col)
		}
		if fits && someCombinationFits(r, known, append(values, value)) {
			return true
		}
	}
	return false
}

func runsFit(line []deduce.Choice, runs []int, known facts) bool {
	mayAllBe := func(squares []deduce.Choice, truth bool) bool {
		return !slices.ContainsFunc(squares, func(c deduce.Choice) bool { return known.denies(c, truth) })
	}
	if len(runs) == 0 {
		return mayAllBe(line, false)
	}
	if len(line) < runs[0] {
		return false
	}
	gapEnd := min(runs[0]+1, len(line))
	return mayAllBe(line[:runs[0]], true) && mayAllBe(line[runs[0]:gapEnd], false) && runsFit(line[gapEnd:], runs[1:], known) ||
		mayAllBe(line[:1], false) && runsFit(line[1:], runs, known)
}

// mayAllHold reports whether some rules can be satisfied together.
func mayAllHold(rules []deduce.Rule, known facts) bool {
	if slices.ContainsFunc(rules, func(r deduce.Rule) bool { return !mayHold(r, known) }) {
		return false
	}
	for _, r := range rules[:len(rules)-1] {
		for _, c := range r.Choices {
			if _, ok := known[c]; !ok {
				return mayAllHold(rules, known.with(deduce.Fact{Choice: c, True: true})) ||
					mayAllHold(rules, known.with(deduce.Fact{Choice: c}))
			}
		}
	}
	return true
}

// checkSteps checks that each step rests on what is known by then, and that what it sets
// follows from its evidence and its rules alone.
func checkSteps(t *testing.T, steps []deduce.Step, known facts) {
	t.Helper()
	for i, s := range steps {
		evidence := checkEvidence(t, s, known)
		rules := slices.Concat(s.Rules, s.Within)
		switch {
		case s.Shape == deduce.Supposition:
			if last := s.Chain[len(s.Chain)-1]; len(last.Sets) > 0 {
				t.Fatalf("a chain does not end in a broken rule:\n%s", sayHint(deduce.Hint{Steps: steps}))
			}
			checkSteps(t, s.Chain, known.with(s.Supposed()))
		case s.Shape == deduce.Search:
		case len(s.Sets) == 0 && mayAllHold(rules, evidence),
			slices.ContainsFunc(s.Sets, func(f deduce.Fact) bool { return mayAllHold(rules, evidence.with(opposite(f))) }):
			t.Fatalf("step %d does not follow from %v:\n%s", i+1, evidence, sayHint(deduce.Hint{Steps: steps}))
		}
		for _, f := range s.Sets {
			if i < len(steps)-1 && !isUsed(f, steps[i+1:]) {
				t.Fatalf("no later step needs %s:\n%s", sayFact(f), sayHint(deduce.Hint{Steps: steps}))
			}
		}
		known = known.with(s.Sets...)
	}
}

func checkEvidence(t *testing.T, s deduce.Step, known facts) facts {
	t.Helper()
	evidence := facts{}
	for _, e := range s.Because {
		evidence[e.Choice] = e.True
		isKnown := known.has(e.Fact)
		if len(e.From) > 0 {
			sources := facts{e.Choice: !e.True}
			for _, from := range e.From {
				sources[from] = true
			}
			isKnown = !mayHold(e.By, sources) && !slices.ContainsFunc(e.From, func(c deduce.Choice) bool { return !known[c] })
		}
		if !isKnown {
			t.Fatalf("nothing shows %s, which this rests on: %s", sayFact(e.Fact), saySteps([]deduce.Step{s}))
		}
	}
	return evidence
}

func isUsed(f deduce.Fact, steps []deduce.Step) bool {
	return slices.ContainsFunc(steps, func(s deduce.Step) bool {
		return isUsed(f, s.Chain) || slices.ContainsFunc(s.Because, func(e deduce.Evidence) bool {
			return e.Fact == f || slices.Contains(e.From, f.Choice)
		})
	})
}

// checkHints follows the hints of a puzzle to its end, checks each, and returns them.
func checkHints(t *testing.T, l loaded, moves deduce.Moves) []deduce.Hint {
	t.Helper()
	puzzle := l.puzzle(t)
	known := facts{}
	for clue, value := range l.clues.Numbers {
		if clue.Kind == "given" {
			known[deduce.Choice{Square: clue.At, Value: value}] = true
		}
	}
	var hints []deduce.Hint
	follow(t, puzzle, moves, func(_ []deduce.Fact, hint deduce.Hint) {
		for _, s := range hint.Steps {
			if wrong := puzzle.Wrong(s.Sets); wrong != nil {
				t.Fatalf("a step denies the solution at %v:\n%s", wrong, sayHint(hint))
			}
		}
		if last := hint.Steps[len(hint.Steps)-1]; !slices.Equal(last.Sets, []deduce.Fact{hint.Move}) {
			t.Fatalf("the last step sets %v, but the move is %v", last.Sets, hint.Move)
		}
		checkSteps(t, hint.Steps, known)
		known[hint.Move.Choice] = hint.Move.True
		hints = append(hints, hint)
	})
	for _, c := range puzzle.Solution() {
		if !known[c] {
			t.Fatalf("the hints ended without %s", sayChoice(c))
		}
	}
	return hints
}
