package deduce_test

import (
	"fmt"
	"slices"
	"strings"

	"example.com/gridgame/framework/deduce"
)

// This file words hints in plain English, from nothing but what a Step holds. Squares are
// written as a player counts them, so r1c1 is the top left one.

func sayHint(hint deduce.Hint) string { return strings.Join(saySteps(hint.Steps), "\n") }

func saySteps(steps []deduce.Step) []string {
	var lines []string
	for _, s := range steps {
		if s.Shape == deduce.Supposition {
			lines = append(lines, fmt.Sprintf("%sSuppose %s.", sayPattern(s), sayFact(s.Supposed())))
			for _, line := range saySteps(s.Chain) {
				lines = append(lines, "  "+line)
			}
			lines = append(lines, fmt.Sprintf("So %s.", sayFact(s.Sets[0])))
			continue
		}
		outcome := "which cannot be"
		if len(s.Sets) > 0 {
			outcome = "so " + list(s.Sets, sayFact)
		}
		lines = append(lines, fmt.Sprintf("%s%s%s, %s.", sayPattern(s), sayArgument(s), sayGlances(s), outcome))
	}
	return lines
}

func sayPattern(s deduce.Step) string {
	if s.Pattern() == deduce.NoPattern {
		return ""
	}
	return string(s.Pattern()) + ": "
}

func sayArgument(s deduce.Step) string {
	rules, within := list(s.Rules, sayRule), list(s.Within, sayRule)
	switch s.Shape {
	case deduce.Full:
		return rules + choose(len(s.Sets) > 0, " can take no more", " has too many")
	case deduce.Needed:
		return rules + choose(len(s.Sets) > 0, " needs all that it has left", " has too few left")
	case deduce.Table:
		return rules + " " + sayCombinations(s.Combinations)
	case deduce.Line:
		return rules + " " + sayRuns(s)
	case deduce.EarlyLoop:
		return "a loop would close and leave a line out"
	case deduce.Overlap:
		return fmt.Sprintf("%s takes %v of %s, which it shares with %s", rules, s.Counts, list(s.Shared, sayChoice), within)
	case deduce.Cover:
		return rules + " use up " + within
	}
	return "every other way fails"
}

func sayCombinations(combinations [][]int) string {
	if len(combinations) > 4 || len(combinations) == 0 {
		return fmt.Sprintf("has %d ways left", len(combinations))
	}
	return fmt.Sprint("can only be one of ", combinations)
}

func sayRuns(s deduce.Step) string {
	if len(s.Sets) == 0 {
		return "has no room for its runs"
	}
	at := slices.Index(s.Rules[0].Squares, s.Sets[0].Square)
	for _, run := range s.Runs {
		if run.Covers(at) {
			return fmt.Sprintf("has its %d within squares %d to %d", run.Length, run.First+1, run.Last+1)
		}
	}
	if !slices.ContainsFunc(s.Runs, func(run deduce.Run) bool { return run.Reaches(at) }) {
		return "has no run that reaches there"
	}
	return "agrees in every way to fit its runs"
}

// sayGlances points at what rules choices out at a glance, but not at filled squares.
func sayGlances(s deduce.Step) string {
	var sources []deduce.Choice
	for _, e := range s.Because {
		for _, from := range e.From {
			if e.By.Form != deduce.OneValueRule && !slices.Contains(sources, from) {
				sources = append(sources, from)
			}
		}
	}
	return choose(len(sources) == 0, "", " (see "+list(sources, sayChoice)+")")
}

func sayRule(r deduce.Rule) string {
	kind := r.Name.Kind
	switch {
	case r.Form == deduce.OneValueRule:
		return saySquare(r.Name.At)
	case r.Form == deduce.DifferentRule:
		return fmt.Sprintf("the %d of %s %d", r.Value, kind, r.Name.Number+1)
	case r.Form == deduce.PointRule:
		return "the top left corner of " + saySquare(r.Name.At)
	case slices.Contains([]string{"+", "*", "-", "/"}, kind):
		return fmt.Sprintf("the cage %d%s at %s", r.Numbers[0], kind, saySquare(r.Name.At))
	case kind == "wall" || kind == "clue":
		return fmt.Sprintf("the %d at %s", r.Numbers[0], saySquare(r.Name.At))
	case slices.Contains([]string{"light", "across", "down", "touch"}, kind):
		return fmt.Sprintf("%s at %s", kind, saySquare(r.Name.At))
	case r.Form == deduce.CountRule:
		return fmt.Sprintf("%s %d", kind, r.Name.Number+1)
	}
	return fmt.Sprintf("%s %d %v", kind, r.Name.Number+1, r.Numbers)
}

func saySquare(s square) string { return fmt.Sprintf("r%dc%d", s.Row+1, s.Col+1) }

func sayChoice(c deduce.Choice) string {
	if c.Value != 0 {
		return fmt.Sprintf("%s=%d", saySquare(c.Square), c.Value)
	}
	return saySquare(c.Square) + []string{"", " top", " right", " bottom", " left"}[c.Side]
}

func sayFact(f deduce.Fact) string { return choose(f.True, "", "not ") + sayChoice(f.Choice) }

func list[T any](items []T, say func(T) string) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = say(item)
	}
	return strings.Join(words, ", ")
}

func choose(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}
