package coach

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/internal/messages"
)

// mostListed is how many things a sentence names. The board shows them all.
const mostListed = 9

func (c *Coach) and(items []string) string {
	return c.join(items, func(first, last string) messages.Text {
		return messages.New("proof.and").With("First", first).With("Last", last)
	})
}

func (c *Coach) or(items []string) string {
	return c.join(items, func(first, last string) messages.Text {
		return messages.New("proof.or").With("First", first).With("Last", last)
	})
}

// anyValue and anyPlace name the values or the places of some facts, with "or" between them.
func (c *Coach) anyValue(facts []deduce.Fact) string {
	return c.or(spellNumbers(valuesOf(choicesOf(facts))))
}

func (c *Coach) anyPlace(facts []deduce.Fact) string { return c.or(c.places(choicesOf(facts))) }

func (c *Coach) join(items []string, ending func(first, last string) messages.Text) string {
	if len(items) > mostListed {
		const shown = mostListed / 2
		items = append(items[:shown:shown], c.say(messages.New("proof.more").Count(len(items)-shown)))
	}
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return c.say(ending(strings.Join(items[:last], c.say(messages.New("proof.comma"))), items[last]))
}

// places names the squares or the sides of some choices. Three or more squares in a line become a range.
func (c *Coach) places(choices []deduce.Choice) (names []string) {
	if c.HasLines {
		for _, side := range choices {
			names = append(names, c.sideName(side))
		}
		return names
	}
	return c.squareNames(squaresOf(choices))
}

func (c *Coach) squareNames(squares []deduce.Square) (names []string) {
	for len(squares) > 0 {
		length := max(lineLength(squares, 0, 1), lineLength(squares, 1, 0))
		if length < 3 {
			names, squares = append(names, Spell(squares[0])), squares[1:]
			continue
		}
		names, squares = append(names, spellRange(squares[0], squares[length-1])), squares[length:]
	}
	return names
}

func spellRange(first, last deduce.Square) string {
	if first == last {
		return Spell(first)
	}
	return Spell(first) + "–" + Spell(last)
}

// lineLength returns how many of some squares, from the first, follow each other in one direction.
func lineLength(squares []deduce.Square, down, right int) (length int) {
	for length < len(squares) && squares[length] == (deduce.Square{Row: squares[0].Row + length*down, Col: squares[0].Col + length*right}) {
		length++
	}
	return length
}

func choicesOf(facts []deduce.Fact) []deduce.Choice {
	choices := make([]deduce.Choice, len(facts))
	for i, fact := range facts {
		choices[i] = fact.Choice
	}
	return choices
}

// squaresOf returns the squares of some choices, each once and row by row.
func squaresOf(choices []deduce.Choice) (squares []deduce.Square) {
	for _, c := range choices {
		squares = append(squares, c.Square)
	}
	return inReadingOrder(squares)
}

func inReadingOrder(squares []deduce.Square) []deduce.Square {
	slices.SortFunc(squares, func(a, b deduce.Square) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	return slices.Compact(squares)
}

// valuesOf returns the values of some choices, each once and from the lowest.
func valuesOf(choices []deduce.Choice) (values []int) {
	for _, c := range choices {
		values = append(values, c.Value)
	}
	slices.Sort(values)
	return slices.Compact(values)
}

func spellNumbers(numbers []int) []string {
	spelled := make([]string, len(numbers))
	for i, number := range numbers {
		spelled[i] = strconv.Itoa(number)
	}
	return spelled
}

func pointsOf(squares []deduce.Square) []framework.Point {
	points := make([]framework.Point, len(squares))
	for i, square := range squares {
		points[i] = framework.Point(square)
	}
	return points
}

// those returns the items that are wanted.
func those[T any](items []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}

func isTrue(fact deduce.Fact) bool  { return fact.True }
func isFalse(fact deduce.Fact) bool { return !fact.True }
