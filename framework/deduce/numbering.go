package deduce

import (
	"math/bits"
	"slices"

	"example.com/gridgame/framework/deduce/internal/ladder"
)

// A numbering gives each choice the number by which the ladder knows it. The numbers
// follow the board, row by row, so the order of the rules makes no difference to them.
//
// Frozen: the dealer's seeded orders are shuffles of these numbers.
type numbering struct {
	rows, cols, values int
	squares            []squareChoices
	// choices holds the choice of each number.
	choices []Choice
}

// squareChoices tells which choices of a square exist, and the number of the first.
type squareChoices struct {
	// parts has a bit for each choice without a value: bit 0 for the mark, and the
	// bit of each Side. The choices of values come after those.
	parts     uint8
	hasValues bool
	first     ladder.Choice
}

func (n *numbering) isOnBoard(s Square) bool {
	return s.Row >= 0 && s.Row < n.rows && s.Col >= 0 && s.Col < n.cols
}

func (n *numbering) index(s Square) int { return s.Row*n.cols + s.Col }

func (n *numbering) square(index int) Square { return Square{index / n.cols, index % n.cols} }

// usualName calls a side Top or Left wherever it can.
func (n *numbering) usualName(c Choice) Choice {
	switch {
	case c.Side == Bottom && c.Row+1 < n.rows:
		c.Row, c.Side = c.Row+1, Top
	case c.Side == Right && c.Col+1 < n.cols:
		c.Col, c.Side = c.Col+1, Left
	}
	return c
}

// mention makes a mark or a side one of the puzzle's choices.
func (n *numbering) mention(c Choice) {
	if c.Value == 0 {
		c = n.usualName(c)
		n.squares[n.index(c.Square)].parts |= 1 << c.Side
	}
}

// finish hands out the numbers, once all the choices have been mentioned.
func (n *numbering) finish() {
	n.choices = make([]Choice, 0, len(n.squares)*max(n.values, 1))
	for i := range n.squares {
		has, square := &n.squares[i], n.square(i)
		has.first = ladder.Choice(len(n.choices))
		for parts := has.parts; parts != 0; parts &= parts - 1 {
			n.choices = append(n.choices, Choice{Square: square, Side: Side(bits.TrailingZeros8(parts))})
		}
		for value := 1; has.hasValues && value <= n.values; value++ {
			n.choices = append(n.choices, Choice{Square: square, Value: value})
		}
	}
}

// has reports whether a choice is one of the puzzle's.
func (n *numbering) has(c Choice) bool {
	if !n.isOnBoard(c.Square) {
		return false
	}
	c = n.usualName(c)
	has := n.squares[n.index(c.Square)]
	if c.Value == 0 {
		return has.parts>>c.Side&1 != 0
	}
	return has.hasValues && c.Side == NoSide && c.Value > 0 && c.Value <= n.values
}

// number returns the number of a choice that the puzzle has.
func (n *numbering) number(c Choice) ladder.Choice {
	if c.Value > 0 {
		return n.firstValue(c.Square) + ladder.Choice(c.Value-1)
	}
	c = n.usualName(c)
	has := n.squares[n.index(c.Square)]
	return has.first + ladder.Choice(bits.OnesCount8(has.parts&(1<<c.Side-1)))
}

// firstValue returns the number of the choice that a square holds a 1. Those of its
// other values follow.
func (n *numbering) firstValue(s Square) ladder.Choice {
	has := n.squares[n.index(s)]
	return has.first + ladder.Choice(bits.OnesCount8(has.parts))
}

func (n *numbering) numbers(choices []Choice) []ladder.Choice {
	numbers := make([]ladder.Choice, len(choices))
	for i, c := range choices {
		numbers[i] = n.number(c)
	}
	return numbers
}

// allValues returns the numbers of all the values of one square after the other.
func (n *numbering) allValues(squares []Square) []ladder.Choice {
	numbers := make([]ladder.Choice, 0, len(squares)*n.values)
	for _, square := range squares {
		first := n.firstValue(square)
		for value := range ladder.Choice(n.values) {
			numbers = append(numbers, first+value)
		}
	}
	return numbers
}

// valuesOf returns the values that a solution gives to some squares.
func (n *numbering) valuesOf(squares []Square, solution ladder.Solution) []int {
	values := make([]int, len(squares))
	for i, square := range squares {
		values[i] = slices.Index(solution[n.firstValue(square):], true) + 1
	}
	return values
}

func (n *numbering) choicesOf(numbers []ladder.Choice) []Choice {
	choices := make([]Choice, len(numbers))
	for i, number := range numbers {
		choices[i] = n.choices[number]
	}
	return choices
}

func (n *numbering) fact(f ladder.Fact) Fact { return Fact{n.choices[f.Choice()], f.True()} }

// trueChoices returns the choices that a solution makes true.
func (n *numbering) trueChoices(solution ladder.Solution) []Choice {
	var choices []Choice
	for number, isTrue := range solution {
		if isTrue {
			choices = append(choices, n.choices[number])
		}
	}
	return choices
}
