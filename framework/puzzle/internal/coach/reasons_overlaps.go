package coach

import (
	"slices"
	"strconv"

	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/internal/messages"
)

// overlapReason says what the first rule allows of the shared choices, and then what the second wants.
func (c *Coach) overlapReason(step deduce.Step) string {
	first, second := step.Rules[0], step.Within[0]
	if first.Choices[0].Value != 0 && first.Form != deduce.CountRule && second.Form != deduce.CountRule {
		return c.digitOverlapReason(step)
	}
	return paragraph(c.sayOf(c.share(step), first), c.sayOf(c.demand(step), second))
}

// fillsUp reports whether an overlap argues that the first rule takes so many of the shared choices
// that the second has none to spare. Otherwise it takes so few that the second needs its others.
func fillsUp(step deduce.Step) bool {
	if len(step.Sets) > 0 {
		return !step.Sets[0].True
	}
	second := step.Within[0]
	elsewhere := those(step.Because, func(e deduce.Evidence) bool {
		return e.True && slices.Contains(second.Choices, e.Choice) && !slices.Contains(step.Shared, e.Choice)
	})
	return len(step.Counts) > 0 && slices.Min(step.Counts)+len(elsewhere) > slices.Max(second.Numbers)
}

// share words how many of the shared choices the first rule allows. Of two bounds, it gives the
// one that the step rests on.
func (c *Coach) share(step deduce.Step) messages.Text {
	rule, counts := step.Rules[0], step.Counts
	if len(counts) == 0 {
		counts = []int{0}
	}
	name, places, least, most := c.name(rule), c.and(c.sharedPlaces(step)), slices.Min(counts), slices.Max(counts)
	switch {
	case rule.Form == deduce.PointRule && least == most:
		return messages.New("proof.corner-passes-on").With("Rule", name).With("Places", places)
	case rule.Form == deduce.PointRule && most == 1:
		return messages.New("proof.corner-takes-one").With("Rule", name).With("Places", places)
	case rule.Form == deduce.PointRule && len(counts) == 2 && least == 0:
		return messages.New("proof.corner-both-or-none").With("Rule", name).With("Places", places)
	case least == most || hasGap(counts):
		return messages.New("proof.has-exactly").With("Rule", name).With("Amount", c.amounts(rule, counts)).With("Places", places)
	case least > 0 && (most == len(step.Shared) || fillsUp(step)):
		return messages.New("proof.has-at-least").With("Rule", name).With("Amount", c.amount(rule, least)).With("Places", places)
	}
	return messages.New("proof.has-at-most").With("Rule", name).With("Amount", c.amount(rule, most)).With("Places", places)
}

// sharedPlaces names the shared choices, with their digits if the first rule counts several.
func (c *Coach) sharedPlaces(step deduce.Step) (names []string) {
	if len(valuesOf(step.Rules[0].Choices)) == 1 {
		return c.places(step.Shared)
	}
	for _, choice := range step.Shared {
		names = append(names, Spell(choice.Square)+"="+strconv.Itoa(choice.Value))
	}
	return names
}

// demand words what the second rule wants.
func (c *Coach) demand(step deduce.Step) messages.Text {
	rule := step.Within[0]
	name, least, most := c.name(rule), slices.Min(rule.Numbers), slices.Max(rule.Numbers)
	switch {
	case rule.Form == deduce.PointRule:
		return messages.New("proof.corner-wants").With("Rule", name)
	case least == most || hasGap(rule.Numbers):
		return messages.New("proof.wants-exactly").With("Rule", name).With("Amount", c.amounts(rule, rule.Numbers))
	case least > 0 && !fillsUp(step):
		return messages.New("proof.wants-at-least").With("Rule", name).With("Amount", c.amount(rule, least))
	}
	return messages.New("proof.wants-at-most").With("Rule", name).With("Amount", c.amount(rule, most))
}
