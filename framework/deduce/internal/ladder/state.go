package ladder

// These are the three things that may be known of a choice. The last two are one
// more than the last bit of the matching Fact.
const (
	open uint8 = iota
	isFalse
	isTrue
)

// A state is all that is known at one moment. It is so small that copying it is
// quicker than undoing a few deductions one by one.
type state struct {
	truth []uint8
	// words repeats the truth rule by rule, so that a rule is read at once.
	words []word
	// changed has an entry for every 64 rules.
	changed []changes
	// lastEmpty holds how many empty squares each table had when the first rung last
	// looked at it. Its placed values say nothing new until that changes.
	lastEmpty []int8
	paths     paths
	// unknown counts the open choices.
	unknown int
}

// A word has a bit for each of up to 64 choices of one rule.
type word struct {
	open, on uint64
}

// changes has a word for each of the first three rungs, with a bit for each rule that
// has changed since that rung last looked at it. The others have nothing new to say.
type changes [FewRules]uint64

func (s *state) isNewTo(rung Rung, rule int32) bool {
	return s.changed[rule>>6][rung-1]>>(rule&63)&1 != 0
}

func (s *state) copyFrom(from *state) {
	s.truth = append(s.truth[:0], from.truth...)
	s.words = append(s.words[:0], from.words...)
	s.changed = append(s.changed[:0], from.changed...)
	s.lastEmpty = append(s.lastEmpty[:0], from.lastEmpty...)
	s.paths.copyFrom(&from.paths)
	s.unknown = from.unknown
}

// IsOpen reports whether nothing is known yet of a choice.
func (s *state) IsOpen(c Choice) bool { return s.truth[c] == open }

// Knows reports whether a fact is known to hold.
func (s *state) Knows(f Fact) bool { return s.truth[f.Choice()] == isFalse+uint8(f&1) }

// Unknown returns how many choices are still open.
func (s *state) Unknown() int { return s.unknown }

// OpenChoices returns the choices that are still open, in rising order.
func (s *state) OpenChoices() []Choice {
	choices := make([]Choice, 0, s.unknown)
	for c, truth := range s.truth {
		if truth == open {
			choices = append(choices, Choice(c))
		}
	}
	return choices
}

// Solution returns which choices are known to be true.
func (s *state) Solution() Solution {
	solution := make(Solution, len(s.truth))
	for c, truth := range s.truth {
		solution[c] = truth == isTrue
	}
	return solution
}
