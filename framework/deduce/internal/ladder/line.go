package ladder

// LongestLine is the most choices that a line rule may have. No run may be longer.
const LongestLine = 126

// runPlaces tells where one run of a line can lie.
type runPlaces struct {
	// free has the squares that the earlier runs, and a gap, can end just before.
	free strip
	// starts has the squares on which the run can start.
	starts strip
}

// examineLine finds the squares that are the same in every way to fit the runs.
func (s *Solver) examineLine(rule int32) {
	cause := Cause{Rule: rule}
	filled, empty, ok := s.fitRuns(rule)
	if !ok {
		s.Broken = append(s.Broken, cause)
		return
	}
	choices, words := s.rules[rule].Choices, s.wordsOf(rule)
	s.find(choices, words[0].open&^empty.low, true, cause)
	s.find(choices, words[0].open&^filled.low, false, cause)
	if len(words) > 1 {
		s.find(choices[64:], words[1].open&^empty.high, true, cause)
		s.find(choices[64:], words[1].open&^filled.high, false, cause)
	}
}

// fitRuns returns the squares that some way to fit the runs fills, and those that
// some way leaves empty. It takes the line to have one more square, which is empty,
// so that every run is followed by a gap.
func (s *Solver) fitRuns(rule int32) (filled, empty strip, ok bool) {
	r := &s.rules[rule]
	mayFill, mayEmpty := s.lineOf(rule)

	// The first pass finds where each run can start, given the runs before it.
	runs := s.room.runs[:0]
	free := stripAt(0).slideUp(mayEmpty)
	for _, length := range r.Numbers {
		starts := free.and(mayFill.starts(length)).and(mayEmpty.down(length))
		runs = append(runs, runPlaces{free, starts})
		free = starts.up(length + 1).slideUp(mayEmpty)
	}
	s.room.runs = runs
	end := stripAt(len(r.Choices) + 1).and(free)
	if end.isEmpty() {
		return filled, empty, false
	}

	// The second pass goes back, and keeps the starts that leave room for the rest.
	gap := end.slideDown(mayEmpty.and(free))
	for i := len(runs) - 1; i >= 0; i-- {
		run, length := &runs[i], r.Numbers[i]
		empty = empty.or(gap.down(1))
		run.starts = run.starts.and(gap.down(length + 1))
		filled = filled.or(run.starts.stretch(length))
		gap = run.starts.slideDown(mayEmpty.and(run.free))
	}
	return filled, empty.or(gap.down(1)), true
}

// lineOf returns the squares of a line that are not known to be empty, and those
// that are not known to be filled.
func (s *Solver) lineOf(rule int32) (mayFill, mayEmpty strip) {
	var words [2]word
	copy(words[:], s.wordsOf(rule))
	on := strip{words[0].on, words[1].on}
	return on.or(strip{words[0].open, words[1].open}), on.not()
}
