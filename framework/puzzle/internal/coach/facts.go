package coach

import (
	"slices"
	"strings"

	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/internal/messages"
)

// clauses words some facts as part of a sentence: "r1c2 is 7; r1c3 and r1c4 cannot be 7".
func (c *Coach) clauses(facts []deduce.Fact) string {
	var clauses []string
	for _, group := range groupsOf(facts) {
		clauses = append(clauses, c.say(c.clauseOf(group)))
	}
	return strings.Join(clauses, c.say(messages.New("proof.semicolon")))
}

// groupsOf puts those facts together that one clause can say.
func groupsOf(facts []deduce.Fact) (groups [][]deduce.Fact) {
	for _, sort := range [][]deduce.Fact{those(facts, isTrue), those(facts, isFalse)} {
		first := len(groups)
		for _, square := range squaresOf(choicesOf(sort)) {
			here := those(sort, func(fact deduce.Fact) bool { return fact.Square == square })
			at := slices.IndexFunc(groups[first:], func(group []deduce.Fact) bool {
				return slices.Equal(valuesOf(choicesOf(group)), valuesOf(choicesOf(here)))
			})
			if at < 0 {
				groups = append(groups, here)
			} else {
				groups[first+at] = append(groups[first+at], here...)
			}
		}
	}
	return groups
}

func (c *Coach) clauseOf(group []deduce.Fact) messages.Text {
	choices, first := choicesOf(group), group[0]
	places, count := c.and(c.places(choices)), len(group)
	switch {
	case first.Value != 0 && first.True:
		return messages.New("proof.is").Count(count).With("Places", places).Int("Value", first.Value)
	case first.Value != 0:
		return messages.New("proof.is-not").Count(len(squaresOf(choices))).With("Places", places).With("Values", c.anyValue(group))
	case c.HasLines && first.True:
		return messages.New("proof.is-line").Count(count).With("Places", places)
	case c.HasLines:
		return messages.New("proof.is-no-line").Count(count).With("Places", places)
	case first.True:
		return messages.New("proof.is-marked").Count(count).With("Places", places)
	}
	return messages.New("proof.is-empty").Count(count).With("Places", places)
}

// answer tells the player which move to make.
func (c *Coach) answer(move []deduce.Fact) messages.Text {
	places, first := c.and(c.places(choicesOf(move))), move[0]
	switch {
	case first.Value != 0:
		return messages.New("proof.put").Int("Value", first.Value).Int("Row", first.Row+1).Int("Col", first.Col+1)
	case c.HasLines && first.True:
		return messages.New("proof.draw")
	case c.HasLines:
		return messages.New("proof.cross-side")
	case first.True:
		return messages.New("proof.mark").With("Places", places)
	}
	return messages.New("proof.cross").With("Places", places)
}
