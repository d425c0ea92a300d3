package coach

import (
	"slices"
	"strings"

	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/internal/messages"
)

// singleReason words a step about the digits of one square, or about one digit of a row or the like.
func (c *Coach) singleReason(step deduce.Step) string {
	rule, isBroken := step.Rules[0], len(step.Sets) == 0
	name := c.name(rule)
	switch {
	case step.Shape == deduce.Full && rule.Form == deduce.OneValueRule:
		return c.say(messages.New("proof.one-digit").With("Rule", name))
	case step.Shape == deduce.Full:
		return c.sayOf(messages.New("proof.only-once").With("Rule", name).Int("Value", rule.Value), rule)
	case rule.Form == deduce.OneValueRule:
		return c.nakedSingleReason(step)
	case isBroken:
		return c.sayOf(messages.New("proof.no-place").With("Rule", name).Int("Value", rule.Value), rule)
	}
	return c.sayOf(messages.New("proof.one-place").With("Rule", name).Int("Value", rule.Value), rule)
}

func (c *Coach) nakedSingleReason(step deduce.Step) string {
	var seen, ruledOut []deduce.Choice
	for _, evidence := range step.Because {
		if len(evidence.From) > 0 {
			seen = append(seen, evidence.Choice)
		} else {
			ruledOut = append(ruledOut, evidence.Choice)
		}
	}
	name, sentences := c.name(step.Rules[0]), []string{}
	if len(seen) > 0 {
		sentences = append(sentences, c.say(messages.New("proof.sees").With("Rule", name).With("Values", c.and(spellNumbers(valuesOf(seen))))))
	}
	if len(ruledOut) > 0 {
		values := c.or(spellNumbers(valuesOf(ruledOut)))
		sentences = append(sentences, c.say(messages.New("proof.as-shown").With("Rule", name).With("Values", values)))
	}
	if len(step.Sets) == 0 {
		sentences = append(sentences, c.say(messages.New("proof.no-digit")))
	}
	return paragraph(sentences...)
}

// subsetReason words a naked or a hidden subset, or a fish.
func (c *Coach) subsetReason(step deduce.Step) string {
	left := placesLeft(step)
	places, values := c.and(c.places(left)), c.and(spellNumbers(valuesOf(left)))
	switch {
	case step.Rules[0].Form == deduce.OneValueRule:
		return paragraph(
			c.say(messages.New("proof.only-these-digits").With("Places", places).With("Values", values)),
			c.say(messages.New("proof.digits-taken").With("Rule", c.names(step.Within))))
	case step.Within[0].Form == deduce.OneValueRule:
		return c.say(messages.New("proof.only-these-places").With("Rule", c.names(step.Rules)).With("Values", values).With("Places", places))
	}
	return paragraph(
		c.say(messages.New("proof.each-needs-digit").With("Rules", c.names(step.Rules)).With("Values", values)),
		c.say(messages.New("proof.used-up").With("Rules", c.names(step.Within))))
}

// digitOverlapReason words how one rule confines a digit to the squares that it shares with another.
func (c *Coach) digitOverlapReason(step deduce.Step) string {
	first, second := step.Rules[0], step.Within[0]
	value := max(first.Value, second.Value)
	shared := those(step.Shared, func(choice deduce.Choice) bool { return choice.Value == value })
	places := c.or(c.places(shared))
	if first.Form == deduce.TableRule {
		ways, always := c.ways(step, first), messages.New("proof.each-way-has").Int("Value", value).With("Places", places)
		if ways == "" {
			always = messages.New("proof.always-has").With("Rule", c.name(first)).Int("Value", value).With("Places", places)
		}
		return paragraph(ways, c.sayOf(always, first), c.sayOf(messages.New("proof.has-it-there").With("Rule", c.name(second)).Int("Value", value), second))
	}
	confined := c.sayOf(messages.New("proof.confined").With("Rule", c.name(first)).Int("Value", value).With("Places", places), first)
	if second.Form != deduce.TableRule {
		return paragraph(confined, c.sayOf(messages.New("proof.has-it-there").With("Rule", c.name(second)).Int("Value", value), second))
	}
	step.Combinations = those(step.Combinations, func(combination []int) bool {
		return slices.ContainsFunc(shared, func(choice deduce.Choice) bool {
			return combination[slices.Index(second.Squares, choice.Square)] == value
		})
	})
	return paragraph(confined, c.whatIsLeft(step, second))
}

func (c *Coach) tableReason(step deduce.Step) string { return c.whatIsLeft(step, step.Rules[0]) }

// whatIsLeft says how a table can still be satisfied, or else how it cannot.
func (c *Coach) whatIsLeft(step deduce.Step, table deduce.Rule) string {
	name := c.name(table)
	if len(step.Combinations) == 0 || len(step.Sets) == 0 {
		return c.sayOf(messages.New("proof.no-way").With("Rule", name), table)
	}
	if len(table.Squares) == 1 {
		return c.sayOf(messages.New("proof.one-square").With("Rule", name), table)
	}
	if listed := c.ways(step, table); listed != "" {
		return listed
	}
	return c.whyNot(step, table)
}

// mostDigits is how many digits, in all its combinations, a player can be asked to read of a table.
const mostDigits = 16

// ways lists the combinations that a table has left, or is empty if they are too many. Where their
// order makes no difference to the step, it lists only their digits.
func (c *Coach) ways(step deduce.Step, table deduce.Rule) string {
	name, sets := c.name(table), digitSets(step.Combinations)
	_, isCage := c.regionOf(table)
	if isCage && len(sets)*len(table.Squares) <= mostDigits && len(sets) < len(step.Combinations) && !needsOrder(step, table) {
		return c.sayOf(messages.New("proof.made-of").With("Rule", name).With("Ways", c.or(spellCombinations(sets))), table)
	}
	if len(step.Combinations)*len(table.Squares) > mostDigits || len(step.Combinations) == 0 {
		return ""
	}
	order := c.and(c.placesInOrder(table.Squares))
	ways := c.or(spellCombinations(step.Combinations))
	return c.sayOf(messages.New("proof.ways").With("Rule", name).With("Places", order).With("Ways", ways), table)
}

// placesInOrder names the squares of a table in the order of its combinations.
func (c *Coach) placesInOrder(squares []deduce.Square) (names []string) {
	for _, direction := range [][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}} {
		if len(squares) > 2 && lineLength(squares, direction[0], direction[1]) == len(squares) {
			return []string{spellRange(squares[0], squares[len(squares)-1])}
		}
	}
	for _, square := range squares {
		names = append(names, Spell(square))
	}
	return names
}

// needsOrder reports whether a step rests on which square of a table holds which digit.
func needsOrder(step deduce.Step, table deduce.Rule) bool {
	if step.Rules[0].Form == deduce.TableRule && step.Shape == deduce.Overlap {
		return len(squaresOf(step.Shared)) < len(table.Squares)
	}
	return slices.ContainsFunc(step.Sets, func(fact deduce.Fact) bool {
		return slices.ContainsFunc(step.Combinations, func(combination []int) bool { return slices.Contains(combination, fact.Value) })
	})
}

// digitSets returns the combinations without regard to their order.
func digitSets(combinations [][]int) (sets [][]int) {
	for _, combination := range combinations {
		sets = append(sets, slices.Sorted(slices.Values(combination)))
	}
	slices.SortFunc(sets, slices.Compare)
	return slices.CompactFunc(sets, slices.Equal)
}

func spellCombinations(combinations [][]int) (spelled []string) {
	for _, combination := range combinations {
		spelled = append(spelled, "("+strings.Join(spellNumbers(combination), " ")+")")
	}
	return spelled
}
