package deduce

import (
	"context"
	"errors"
	"slices"

	"example.com/gridgame/framework/deduce/internal/ladder"
	"example.com/gridgame/framework/deduce/internal/search"
)

// A Standing says how one rule stands in a position, as far as a player sees without deducing.
type Standing struct {
	*Rule
	// True holds the rule's choices that are true. Of a loop, it holds the lines that are closed.
	True []Choice
	// Broken is true for a count that cannot come out right, a full table with a combination that
	// it does not allow, a line with no room for its runs, and a loop that leaves lines out.
	Broken bool
	// Finished tells for each run of a line whether it is marked in the only place that it can have.
	Finished []bool
}

// Size returns the extent of the board.
func (p *Puzzle) Size() (rows, cols int) { return p.model.rows, p.model.cols }

// Values returns the highest value that a square may hold, or 0 in a puzzle without values.
func (p *Puzzle) Values() int { return p.model.values }

// Has reports whether a rule mentions a choice. A lamp on a wall is no choice of the puzzle's.
func (p *Puzzle) Has(c Choice) bool { return p.model.has(c) }

// Given returns the values that the clues give.
func (p *Puzzle) Given() []Choice {
	return slices.DeleteFunc(p.Solution(), func(c Choice) bool { return p.model.solver.IsOpen(p.model.number(c)) })
}

// Survey returns how each rule stands in a position. It does not look at the solution.
func (p *Puzzle) Survey(position []Fact) []Standing {
	s := survey{model: p.model, solver: p.model.solver.Fork()}
	for _, fact := range position {
		if s.has(fact.Choice) && s.solver.IsOpen(s.number(fact.Choice)) {
			s.solver.Set(s.number(fact.Choice).Is(fact.True))
		}
	}
	rules := p.rules()
	standings := make([]Standing, len(rules))
	for i := range rules {
		standings[i] = s.standingOf(int32(i), &rules[i])
	}
	return standings
}

// describeEvery returns all of the ladder's rules in the caller's terms.
func (m *model) describeEvery() []Rule {
	rules := make([]Rule, len(m.origins))
	for i := range rules {
		rules[i] = m.describe(int32(i))
	}
	return rules
}

// A survey has a solver that knows a position, and has deduced nothing from it.
type survey struct {
	*model
	solver *ladder.Solver
}

func (s survey) standingOf(number int32, rule *Rule) Standing {
	standing, inLadder := Standing{Rule: rule}, s.solver.Rule(number)
	open := 0
	for i, c := range inLadder.Choices {
		if s.solver.IsOpen(c) {
			open++
		} else if s.solver.Knows(c.Is(true)) {
			standing.True = append(standing.True, rule.Choices[i])
		}
	}
	have := len(standing.True)
	switch inLadder.Kind {
	case ladder.CountRule:
		standing.Broken = !slices.ContainsFunc(rule.Numbers, func(n int) bool { return have <= n && n <= have+open })
	case ladder.TableRule:
		standing.Broken = have == len(rule.Squares) && s.solver.IsBroken(ladder.Cause{Rule: number})
	case ladder.LineRule:
		standing.Broken = s.solver.IsBroken(ladder.Cause{Rule: number})
		standing.Finished = make([]bool, len(rule.Numbers))
		if !standing.Broken {
			s.findFinished(number, standing.Finished)
		}
	case ladder.LoopRule:
		standing.True = s.closedLines(standing.True)
		standing.Broken = len(standing.True) > 0 && (len(standing.True) < have || !s.areJoined(standing.True))
	}
	return standing
}

func (s survey) findFinished(line int32, finished []bool) {
	rule := s.solver.Rule(line)
	for i, reach := range s.solver.Reaches(line) {
		room := rule.Choices[reach.First : reach.Last+1]
		finished[i] = len(room) == rule.Numbers[i] && !slices.ContainsFunc(room, s.solver.IsOpen)
	}
}

// closedLines returns the lines that are left when all loose ends are taken away.
func (s survey) closedLines(lines []Choice) []Choice {
	for before := 0; before != len(lines); {
		before = len(lines)
		meeting := make([]uint8, (s.rows+1)*(s.cols+1))
		for _, line := range lines {
			for _, point := range s.endsOf(line) {
				meeting[point]++
			}
		}
		lines = slices.DeleteFunc(lines, func(line Choice) bool {
			ends := s.endsOf(line)
			return meeting[ends[0]] == 1 || meeting[ends[1]] == 1
		})
	}
	return lines
}

// areJoined reports whether each of some lines can be reached from the first along the others.
func (s survey) areJoined(lines []Choice) bool {
	reached := map[int32]bool{s.endsOf(lines[0])[0]: true}
	apart := slices.Clone(lines)
	for before := 0; before != len(apart); {
		before = len(apart)
		apart = slices.DeleteFunc(apart, func(line Choice) bool {
			ends := s.endsOf(line)
			joined := reached[ends[0]] || reached[ends[1]]
			reached[ends[0]], reached[ends[1]] = joined, joined
			return joined
		})
	}
	return len(apart) == 0
}

// Solves reports whether the rungs up to top solve the puzzle that some clues make. It then has
// exactly one solution. That suits a game which lays its own clues, and tries until they are fair.
func (r *Rules) Solves(ctx context.Context, clues Clues, top Rung) (bool, error) {
	m, err := r.modelWith(clues)
	if err != nil {
		return false, err
	}
	if top <= FewRules {
		return m.solver.Settle(ladder.Rung(top)) && m.solver.Unknown() == 0, nil
	}
	solutions, err := search.Solutions(ctx, m.solver)
	if errors.Is(err, ErrTooHard) {
		return false, nil
	}
	if len(solutions) != 1 {
		return false, err
	}
	return top == LongSupposition || m.solver.Climb(ctx, ladder.Rung(top), solutions[0]), ctx.Err()
}
