package coach

import (
	"slices"

	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/internal/messages"
)

// A line is a step about runs, with what is known of each of its squares.
type line struct {
	deduce.Step
	rule           deduce.Rule
	filled, closed []bool
}

func lineOf(step deduce.Step) line {
	rule := step.Rules[0]
	l := line{Step: step, rule: rule, filled: make([]bool, len(rule.Squares)), closed: make([]bool, len(rule.Squares))}
	for _, evidence := range step.Because {
		at := slices.Index(rule.Squares, evidence.Square)
		l.filled[at], l.closed[at] = evidence.True, !evidence.True
	}
	return l
}

// A cause is why one square of a line is settled. Squares with equal causes share a sentence.
type cause struct {
	sort causeSort
	// number is the place of a run among the line's, or a length.
	number int
}

type causeSort uint8

const (
	// byFitting is for a square on which all ways to fit the runs agree, for no simpler reason.
	byFitting causeSort = iota
	coveredByRun
	allRunsDone
	besideFinishedRun
	wouldBeTooLong
	gapTooSmall
	outOfReach
)

func (l line) causeOf(at int, filled bool) cause {
	if filled {
		if run := slices.IndexFunc(l.Runs, func(run deduce.Run) bool { return run.Covers(at) }); run >= 0 {
			return cause{coveredByRun, run}
		}
		return cause{sort: byFitting}
	}
	isDone := func(run deduce.Run) bool {
		return !slices.Contains(l.filled[run.First:run.Last+1], false) && run.Last-run.First < run.Length
	}
	first, last := l.stretchAround(at, func(i int) bool { return l.filled[i] })
	from, to := l.stretchAround(at, func(i int) bool { return !l.closed[i] })
	beside := slices.IndexFunc(l.Runs, func(run deduce.Run) bool { return isDone(run) && (at == run.First-1 || at == run.Last+1) })
	switch {
	case len(those(l.Runs, isDone)) == len(l.Runs):
		return cause{sort: allRunsDone}
	case beside >= 0:
		return cause{besideFinishedRun, beside}
	case last-first+1 > slices.Max(l.rule.Numbers):
		return cause{wouldBeTooLong, last - first + 1}
	case !slices.ContainsFunc(l.Runs, func(run deduce.Run) bool { return !isDone(run) && run.Length <= to-from+1 }):
		return cause{gapTooSmall, to - from + 1}
	case !slices.ContainsFunc(l.Runs, func(run deduce.Run) bool { return run.Reaches(at) }):
		return cause{sort: outOfReach}
	}
	return cause{sort: byFitting}
}

// stretchAround returns the ends of the squares around one that all pass a test.
func (l line) stretchAround(at int, passes func(int) bool) (first, last int) {
	first, last = at, at
	for first > 0 && passes(first-1) {
		first--
	}
	for last+1 < len(l.filled) && passes(last+1) {
		last++
	}
	return first, last
}

func (c *Coach) lineReason(step deduce.Step) string {
	l, name := lineOf(step), c.name(step.Rules[0])
	if len(step.Sets) == 0 {
		return c.say(messages.New("proof.no-room").With("Rule", name))
	}
	var causes []cause
	var sentences []string
	for _, fact := range step.Sets {
		at := slices.Index(l.rule.Squares, fact.Square)
		if why := l.causeOf(at, fact.True); !slices.Contains(causes, why) {
			causes, sentences = append(causes, why), append(sentences, c.say(c.sentenceFor(l, why, at)))
		}
	}
	const mostCauses = 2
	if len(causes) > mostCauses {
		return c.say(messages.New("proof.all-fits").With("Rule", name))
	}
	return paragraph(sentences...)
}

func (c *Coach) sentenceFor(l line, why cause, at int) messages.Text {
	name := c.name(l.rule)
	switch {
	case len(l.Runs) == 0:
		return messages.New("proof.no-runs").With("Rule", name)
	case why.sort == coveredByRun:
		return l.coverSentence(name, l.Runs[why.number])
	case why.sort == allRunsDone:
		return messages.New("proof.runs-done").With("Rule", name)
	case why.sort == besideFinishedRun:
		return messages.New("proof.run-done").With("Rule", name).Int("Length", l.Runs[why.number].Length)
	case why.sort == wouldBeTooLong:
		return messages.New("proof.too-long").With("Rule", name).Int("Length", why.number)
	case why.sort == gapTooSmall:
		return messages.New("proof.small-gap").With("Rule", name).Int("Length", why.number)
	case why.sort == outOfReach:
		return l.reachSentence(name, at)
	}
	return messages.New("proof.all-fits").With("Rule", name)
}

func (l line) coverSentence(name string, run deduce.Run) messages.Text {
	room := spellRange(l.rule.Squares[run.First], l.rule.Squares[run.Last])
	needed := len(l.Runs) - 1
	for _, other := range l.Runs {
		needed += other.Length
	}
	if needed == len(l.filled) {
		return messages.New("proof.runs-fill").With("Rule", name)
	}
	if run.Last-run.First < run.Length {
		return messages.New("proof.run-fixed").With("Rule", name).Int("Length", run.Length).With("Places", room)
	}
	return messages.New("proof.run-overlaps").With("Rule", name).Int("Length", run.Length).With("Places", room)
}

// reachSentence says how far the runs on both sides of a square can reach.
func (l line) reachSentence(name string, at int) messages.Text {
	next := slices.IndexFunc(l.Runs, func(run deduce.Run) bool { return run.First > at })
	if next == 0 {
		first := l.Runs[0]
		return messages.New("proof.before-first").With("Rule", name).Int("Length", first.Length).With("Square", Spell(l.rule.Squares[first.First]))
	}
	if next < 0 {
		last := l.Runs[len(l.Runs)-1]
		return messages.New("proof.after-last").With("Rule", name).Int("Length", last.Length).With("Square", Spell(l.rule.Squares[last.Last]))
	}
	before, after := l.Runs[next-1], l.Runs[next]
	return messages.New("proof.between").With("Rule", name).Int("Length", before.Length).With("Square", Spell(l.rule.Squares[before.Last])).
		Int("Next", after.Length).With("Start", Spell(l.rule.Squares[after.First]))
}
