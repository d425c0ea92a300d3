package coach

import (
	"slices"

	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/internal/messages"
)

// A trial is what a cage or a measure clue would come to with one digit in one square.
type trial struct {
	// numbers holds what the combinations that fit the evidence would make.
	numbers []int
	// blocked holds the combinations that would make the clue's number, but for the evidence.
	blocked [][]int
}

// trialsOf tries each digit in each square that a step is about. In an overlap, a combination fits only
// if it has one of the shared choices. A table without a measure has no trials.
func trialsOf(step deduce.Step, table deduce.Rule) map[deduce.Choice]trial {
	// allowed has, for each square of the table, a bit for each digit that the evidence leaves it.
	allowed := slices.Repeat([]uint64{^uint64(0)}, len(table.Squares))
	for _, e := range step.Because {
		if at := slices.Index(table.Squares, e.Square); at >= 0 && e.True {
			allowed[at] &= 1 << e.Value
		} else if at >= 0 {
			allowed[at] &^= 1 << e.Value
		}
	}
	trials, tried := map[deduce.Choice]trial{}, squaresOf(choicesOf(step.Sets))
	for values, number := range table.Measured() {
		fits := step.Shape != deduce.Overlap || slices.ContainsFunc(step.Shared, func(c deduce.Choice) bool {
			return values[slices.Index(table.Squares, c.Square)] == c.Value
		})
		for at, value := range values {
			fits = fits && allowed[at]>>value&1 != 0
		}
		for at, value := range values {
			choice := deduce.Choice{Square: table.Squares[at], Value: value}
			if !fits && number != table.Numbers[0] || allowed[at]>>value&1 == 0 || !slices.Contains(tried, choice.Square) {
				continue
			}
			t := trials[choice]
			if !fits {
				t.blocked = append(t.blocked, slices.Clone(values))
			} else if !slices.Contains(t.numbers, number) {
				t.numbers = append(t.numbers, number)
			}
			trials[choice] = t
		}
	}
	return trials
}

// whyNot says what is wrong with each digit that a table rules out, where it has too many
// combinations left to list them.
func (c *Coach) whyNot(step deduce.Step, table deduce.Rule) string {
	trials := trialsOf(step, table)
	var tooHigh, tooLow, others []deduce.Fact
	for _, set := range step.Sets {
		excluded := []deduce.Fact{set}
		if set.True {
			excluded = rivalsOf(set.Choice, trials)
		}
		high := those(excluded, func(f deduce.Fact) bool { return trials[f.Choice].exceeds(table) })
		low := those(excluded, func(f deduce.Fact) bool { return trials[f.Choice].fallsShortOf(table) })
		if len(excluded) > 0 && len(high)+len(low) == len(excluded) {
			tooHigh, tooLow = append(tooHigh, high...), append(tooLow, low...)
		} else {
			others = append(others, set)
		}
	}
	var sentences []string
	name := c.name(table)
	for _, group := range groupsOf(tooHigh) {
		least := slices.Min(joined(group, trials).numbers)
		said := messages.New("proof.too-high").Count(least).With("Rule", name).With("Values", c.anyValue(group)).With("Places", c.anyPlace(group))
		sentences = append(sentences, c.sayOf(said, table))
	}
	for _, group := range groupsOf(tooLow) {
		most := slices.Max(joined(group, trials).numbers)
		said := messages.New("proof.too-low").Count(most).With("Rule", name).With("Values", c.anyValue(group)).With("Places", c.anyPlace(group))
		sentences = append(sentences, c.sayOf(said, table))
	}
	for _, group := range groupsOf(others) {
		sentences = append(sentences, c.sayOf(c.noFit(group, joined(group, trials).blocked, table), table))
	}
	return paragraph(sentences...)
}

// noFit words facts for which the clue would be neither plainly too high nor plainly too low. It lists
// the combinations that the evidence blocks, if they are few.
func (c *Coach) noFit(group []deduce.Fact, blocked [][]int, table deduce.Rule) messages.Text {
	name, values, places := c.name(table), c.anyValue(group), c.anyPlace(group)
	switch {
	case group[0].True:
		return messages.New("proof.only-with").With("Rule", name).With("Values", values).With("Places", places)
	case len(blocked) > 0 && len(blocked)*len(table.Squares) <= mostDigits:
		return messages.New("proof.would-need").With("Rule", name).With("Values", values).With("Places", places).
			With("Ways", c.or(spellCombinations(blocked))).With("Order", c.and(c.placesInOrder(table.Squares)))
	}
	return messages.New("proof.not-with").With("Rule", name).With("Values", values).With("Places", places)
}

func (t trial) exceeds(table deduce.Rule) bool {
	return len(t.numbers) > 0 && slices.Min(t.numbers) > table.Numbers[0]
}

func (t trial) fallsShortOf(table deduce.Rule) bool {
	return len(t.numbers) > 0 && slices.Max(t.numbers) < table.Numbers[0]
}

// rivalsOf returns the facts that a square holds none of the other digits that fit the evidence.
func rivalsOf(digit deduce.Choice, trials map[deduce.Choice]trial) (rivals []deduce.Fact) {
	for choice, t := range trials {
		if choice.Square == digit.Square && choice.Value != digit.Value && len(t.numbers) > 0 {
			rivals = append(rivals, deduce.Fact{Choice: choice})
		}
	}
	return rivals
}

// joined returns the trials of some facts as one.
func joined(facts []deduce.Fact, trials map[deduce.Choice]trial) (all trial) {
	for _, fact := range facts {
		all.numbers, all.blocked = append(all.numbers, trials[fact.Choice].numbers...), append(all.blocked, trials[fact.Choice].blocked...)
	}
	slices.SortFunc(all.blocked, slices.Compare)
	all.blocked = slices.CompactFunc(all.blocked, slices.Equal)
	return all
}
