package coach

import (
	"slices"

	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/internal/messages"
)

// amount words how many of a rule's marks, lines or digits are meant, as the object of a sentence.
func (c *Coach) amount(rule deduce.Rule, count int) string {
	switch values := valuesOf(rule.Choices); {
	case len(values) > 1:
		return c.say(messages.New("proof.its-digits").Count(count))
	case len(values) == 1 && values[0] != 0 && count == 0:
		return c.say(messages.New("proof.no-value").Int("Value", values[0]))
	case len(values) == 1 && values[0] != 0:
		return c.say(messages.New("proof.digits").Count(count).Int("Value", values[0]))
	case c.HasLines && count == 0:
		return c.say(messages.New("proof.no-line"))
	case c.HasLines:
		return c.say(messages.New("proof.lines").Count(count))
	case count == 0:
		return c.say(messages.New("proof.no-mark"))
	}
	return c.say(messages.New("proof.marks").Count(count))
}

// amounts words several counts, as in "0 or 2 marks".
func (c *Coach) amounts(rule deduce.Rule, counts []int) string {
	counts = slices.Compact(slices.Sorted(slices.Values(counts)))
	last := len(counts) - 1
	return c.or(append(spellNumbers(counts[:last]), c.amount(rule, counts[last])))
}

// hasGap reports whether some counts leave out one between their least and their most.
func hasGap(counts []int) bool {
	for count := slices.Min(counts); count < slices.Max(counts); count++ {
		if !slices.Contains(counts, count) {
			return true
		}
	}
	return false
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
	case hasGap(rule.Numbers) && isBroken:
		said = messages.New("proof.not-one-of").With("Rule", name).With("Amount", c.amounts(rule, rule.Numbers))
	case hasGap(rule.Numbers):
		said = messages.New("proof.one-of").With("Rule", name).With("Amount", c.amounts(rule, rule.Numbers))
	case step.Shape == deduce.Needed && isBroken:
		said = messages.New("proof.too-few").Count(least).With("Rule", name).With("Amount", c.amount(rule, least))
	case step.Shape == deduce.Needed:
		said = messages.New("proof.needed").Count(least).With("Rule", name).With("Amount", c.amount(rule, least))
	case most == 0:
		said = messages.New("proof.allows-none").With("Rule", name).With("Amount", c.amount(rule, 0))
	case isBroken:
		said = messages.New("proof.too-many").With("Rule", name).With("Amount", c.amount(rule, most))
	default:
		said = messages.New("proof.full").With("Rule", name).With("Amount", c.amount(rule, most))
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

func (c *Coach) coverReason(step deduce.Step) string {
	if step.Rules[0].Form != deduce.CountRule && step.Within[0].Form != deduce.CountRule {
		return c.subsetReason(step)
	}
	needing, within := c.names(step.Rules), c.names(step.Within)
	return paragraph(
		c.say(messages.New("proof.each-needs").With("Rules", needing).With("Amount", c.amount(step.Rules[0], 1))),
		c.say(messages.New("proof.used-up").With("Rules", within)))
}
