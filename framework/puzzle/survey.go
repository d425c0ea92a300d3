package puzzle

import (
	"slices"

	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/puzzle/internal/coach"
)

// A survey is what a player sees of the rules in one position.
type survey struct {
	standings []deduce.Standing
	// named holds the standing of each rule that is one whole, as a row of digits is not.
	named map[deduce.Name]*deduce.Standing
	// broken holds the rules that are shown as broken.
	broken []*deduce.Standing
	// blamed tells the entries that are to blame for those.
	blamed []bool
}

func (p *Position) newSurvey() *survey {
	s := &survey{standings: p.logic.Survey(p.Facts()), named: map[deduce.Name]*deduce.Standing{}, blamed: make([]bool, len(p.entries))}
	hasRepeat := map[deduce.Square]bool{}
	for i := range s.standings {
		standing := &s.standings[i]
		switch standing.Form {
		case deduce.DifferentRule:
			// A digit that a full row lacks is no conflict of its own, beside the one that it repeats.
			standing.Broken = len(standing.True) > 1
			for _, c := range standing.True {
				hasRepeat[c.Square] = hasRepeat[c.Square] || standing.Broken
			}
		case deduce.TableRule:
			standing.Broken = standing.Broken && !slices.ContainsFunc(standing.Squares, func(at deduce.Square) bool { return hasRepeat[at] })
			s.named[standing.Name] = standing
		case deduce.CountRule, deduce.RunsRule, deduce.LoopRule:
			s.named[standing.Name] = standing
		default:
		}
	}
	s.judgeClosedLoop()
	for i := range s.standings {
		if standing := &s.standings[i]; standing.Broken {
			s.broken = append(s.broken, standing)
			p.blame(standing, s.blamed)
		}
	}
	return s
}

// judgeClosedLoop breaks each count that a closed loop leaves short, since no line can be added.
func (s *survey) judgeClosedLoop() {
	isClosed := func(loop deduce.Standing) bool {
		return loop.Form == deduce.LoopRule && len(loop.True) > 0 && !loop.Broken
	}
	if !slices.ContainsFunc(s.standings, isClosed) {
		return
	}
	for i, standing := range s.standings {
		if standing.Form == deduce.CountRule && !isMet(&standing) {
			s.standings[i].Broken = true
		}
	}
}

func isMet(count *deduce.Standing) bool { return slices.Contains(count.Numbers, len(count.True)) }

// blame notes the entries that break a rule. Where the rule is a clue that can turn red itself, it
// notes none. A count with too few has only its crosses to blame.
func (p *Position) blame(broken *deduce.Standing, blamed []bool) {
	_, isClue := p.board.Numbers[broken.Name]
	if coach.IsOnRim(broken.Name) || isClue && broken.Form == deduce.CountRule {
		return
	}
	culprits := broken.True
	if broken.Form == deduce.CountRule && len(broken.True) < slices.Min(broken.Numbers) {
		culprits = slices.DeleteFunc(slices.Clone(broken.Choices), func(c deduce.Choice) bool { return p.entries[p.indexOf(c)] != crossed })
	}
	for _, c := range culprits {
		blamed[p.indexOf(c)] = true
	}
}

// Standing returns how the rule with a name stands, or nil if the puzzle has none such. A rule
// that some squares all differ has none. The result is to be read and not changed.
func (p *Position) Standing(name deduce.Name) *deduce.Standing { return p.survey().named[name] }
