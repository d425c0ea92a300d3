package coach

import (
	"slices"

	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/internal/messages"
)

// amount words a number of marks or lines, as the object of a sentence.
func (c *Coach) amount(count int) string {
	switch {
	case c.HasLines && count == 0:
		return c.say(messages.New("proof.no-line"))
	case c.HasLines:
		return c.say(messages.New("proof.lines").Count(count))
	case count == 0:
		return c.say(messages.New("proof.no-mark"))
	}
	return c.say(messages.New("proof.marks").Count(count))
}

// countReason words a step that is Full or Needed.
func (c *Coach) countReason(step deduce.Step) string {
	rule, isBroken := step.Rules[0], len(step.Sets) == 0
	switch rule.Form {
	case deduce.OneValueRule, deduce.DifferentRule:
		return c.singleReason(step)
	case deduce.PointRule:
		return c.cornerReason(step)
	default:
	}
	name, least, most := c.name(rule), slices.Min(rule.Numbers), slices.Max(rule.Numbers)
	var said messages.Text
	switch {
	case step.Shape == deduce.Needed && isBroken:
		said = messages.New("proof.too-few").Count(least).With("Rule", name).With("Amount", c.amount(least))
	case step.Shape == deduce.Needed:
		said = messages.New("proof.needed").Count(least).With("Rule", name).With("Amount", c.amount(least))
	case most == 0:
		said = messages.New("proof.allows-none").With("Rule", name).With("Amount", c.amount(0))
	case isBroken:
		said = messages.New("proof.too-many").With("Rule", name).With("Amount", c.amount(most))
	default:
		said = messages.New("proof.full").With("Rule", name).With("Amount", c.amount(most))
	}
	return c.sayOf(said, rule)
}

func (c *Coach) cornerReason(step deduce.Step) string {
	corner, lines := c.name(step.Rules[0]), 0
	for _, evidence := range step.Because {
		if evidence.True {
			lines++
		}
	}
	switch isBroken := len(step.Sets) == 0; {
	case isBroken && lines > 2:
		return c.say(messages.New("proof.branch").With("Rule", corner))
	case isBroken:
		return c.say(messages.New("proof.loose-end").With("Rule", corner))
	case lines == 0:
		return c.say(messages.New("proof.dead-end").With("Rule", corner))
	case lines == 1:
		return c.say(messages.New("proof.goes-on").With("Rule", corner))
	}
	return c.say(messages.New("proof.corner-full").With("Rule", corner))
}

func (c *Coach) loopReason(step deduce.Step) string {
	if len(step.Sets) == 0 {
		return c.say(messages.New("proof.closed-early"))
	}
	// A loop that is closed already has as many lines as it has corners.
	corners, lines := map[deduce.Square]bool{}, 0
	for _, line := range step.Because {
		from, to := endsOf(line.Choice)
		corners[from], corners[to], lines = true, true, lines+1
	}
	if len(corners) == lines {
		return c.say(messages.New("proof.closed"))
	}
	return c.say(messages.New("proof.would-close"))
}

// endsOf returns the two points that a side joins, each as the square whose top left corner it is.
func endsOf(side deduce.Choice) (from, to deduce.Square) {
	from, to = side.Square, deduce.Square{Row: side.Row + 1, Col: side.Col + 1}
	switch side.Side {
	case deduce.Top:
		to.Row--
	case deduce.Right:
		from.Col++
	case deduce.Bottom:
		from.Row++
	default:
		to.Col--
	}
	return from, to
}

// overlapReason says what the first rule allows of the shared choices, and then what the second wants.
func (c *Coach) overlapReason(step deduce.Step) string {
	first, second := step.Rules[0], step.Within[0]
	if step.Rules[0].Choices[0].Value != 0 && (first.Form != deduce.CountRule || second.Form != deduce.CountRule) {
		return c.digitOverlapReason(step)
	}
	return paragraph(c.sayOf(c.share(step), first), c.sayOf(c.demand(step), second))
}

func (c *Coach) share(step deduce.Step) messages.Text {
	rule, places := step.Rules[0], c.places(step.Shared)
	name, least, most := c.name(rule), 0, 0
	if len(step.Counts) > 0 {
		least, most = slices.Min(step.Counts), slices.Max(step.Counts)
	}
	switch {
	case rule.Form == deduce.PointRule && least == most:
		return messages.New("proof.corner-passes-on").With("Rule", name).With("Places", c.and(places))
	case rule.Form == deduce.PointRule && most == 1:
		return messages.New("proof.corner-takes-one").With("Rule", name).With("Places", c.and(places))
	case rule.Form == deduce.PointRule && len(step.Counts) == 2 && least == 0:
		return messages.New("proof.corner-both-or-none").With("Rule", name).With("Places", c.and(places))
	case least == most:
		return messages.New("proof.has-exactly").With("Rule", name).With("Amount", c.amount(least)).With("Places", c.and(places))
	case least > 0:
		return messages.New("proof.has-at-least").With("Rule", name).With("Amount", c.amount(least)).With("Places", c.and(places))
	}
	return messages.New("proof.has-at-most").With("Rule", name).With("Amount", c.amount(most)).With("Places", c.and(places))
}

func (c *Coach) demand(step deduce.Step) messages.Text {
	rule := step.Within[0]
	name, least, most := c.name(rule), slices.Min(rule.Numbers), slices.Max(rule.Numbers)
	switch {
	case rule.Form == deduce.PointRule:
		return messages.New("proof.corner-wants").With("Rule", name)
	case least == most:
		return messages.New("proof.wants-exactly").With("Rule", name).With("Amount", c.amount(least))
	case least > 0:
		return messages.New("proof.wants-at-least").With("Rule", name).With("Amount", c.amount(least))
	}
	return messages.New("proof.wants-at-most").With("Rule", name).With("Amount", c.amount(most))
}

func (c *Coach) coverReason(step deduce.Step) string {
	if step.Rules[0].Form != deduce.CountRule && step.Within[0].Form != deduce.CountRule {
		return c.subsetReason(step)
	}
	needing, within := c.names(step.Rules), c.names(step.Within)
	return paragraph(
		c.say(messages.New("proof.each-needs").With("Rules", needing).With("Amount", c.amount(1))),
		c.say(messages.New("proof.used-up").With("Rules", within)))
}
