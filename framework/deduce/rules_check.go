package deduce

import (
	"fmt"
	"slices"

	"example.com/gridgame/framework/deduce/internal/ladder"
)

const (
	longestSide  = ladder.LongestLine
	highestValue = 63
	// widestTable is the most squares that a table may have.
	widestTable = 64
)

// fail keeps the first mistake for Err. It returns false, as a check does that fails.
func (r *Rules) fail(format string, values ...any) bool {
	if r.err == nil {
		r.err = fmt.Errorf(format, values...)
	}
	return false
}

func (r *Rules) checkHighest(highest int) bool {
	switch {
	case highest < 1 || highest > highestValue:
		return r.fail("values up to %d: want a highest value from 1 to %d", highest, highestValue)
	case r.board.values != 0 && r.board.values != highest:
		return r.fail("values up to %d: other squares have values up to %d, and all must have the same", highest, r.board.values)
	}
	return true
}

func (r *Rules) checkChoices(name Name, choices []Choice) bool {
	if err := r.board.check(choices); err != nil {
		return r.fail("%s: %w", name.describe(), err)
	}
	return true
}

// check returns an error unless one rule can be about these choices.
func (n *numbering) check(choices []Choice) error {
	// Each choice gets a key, so that sorting brings two equal ones together.
	const keysInSquare = int(Left) + 1 + highestValue
	keys := make([]int, len(choices))
	for i, c := range choices {
		switch {
		case !n.isOnBoard(c.Square):
			return fmt.Errorf("%s is not on a board of %d rows and %d columns, which count from 0", c.describe(), n.rows, n.cols)
		case c.Side > Left || c.Side != NoSide && c.Value != 0:
			return fmt.Errorf("a choice of %s may have a value or one of the four sides, and not both", c.describe())
		case c.Value != 0 && !n.squares[n.index(c.Square)].hasValues:
			return fmt.Errorf("%s has no values: give it some first", c.describe())
		case c.Value != 0 && !n.has(c):
			return fmt.Errorf("%s cannot hold %d: want a value from 1 to %d", c.describe(), c.Value, n.values)
		}
		c = n.usualName(c)
		keys[i] = n.index(c.Square)*keysInSquare + int(c.Side)
		if c.Value != 0 {
			keys[i] += int(Left) + c.Value
		}
	}
	slices.Sort(keys)
	for i := 1; i < len(keys); i++ {
		if keys[i] == keys[i-1] {
			return fmt.Errorf("%s is listed twice", n.square(keys[i]/keysInSquare).describe())
		}
	}
	return nil
}

func (r *Rules) checkCanDiffer(name Name, squares []Square) bool {
	if len(squares) > r.board.values {
		return r.fail("%s: %d squares cannot all differ with only %d values", name.describe(), len(squares), r.board.values)
	}
	return true
}

func (r *Rules) checkCounts(name Name, counts []int) bool {
	if len(counts) == 0 || slices.Min(counts) < 0 {
		return r.fail("%s: the counts are %v: want at least one, and none below 0", name.describe(), counts)
	}
	return true
}

func (r *Rules) checkTableSquares(name Name, squares []Square) bool {
	if len(squares) < 1 || len(squares) > widestTable {
		return r.fail("%s has %d squares: want 1 to %d", name.describe(), len(squares), widestTable)
	}
	return r.checkChoices(name, Holding(1, squares...))
}

func (r *Rules) checkCombinations(name Name, squares int, combinations [][]int) bool {
	for _, values := range combinations {
		if len(values) != squares || slices.Min(values) < 1 || slices.Max(values) > r.board.values {
			return r.fail("%s has the combination %v: want %d values from 1 to %d", name.describe(), values, squares, r.board.values)
		}
	}
	return true
}

func (r *Rules) checkMeasure(name Name, measure *Measure) bool {
	if measure == nil {
		return r.fail("%s has no measure", name.describe())
	}
	return true
}

func (r *Rules) checkLine(name Name, line []Square) bool {
	if len(line) > ladder.LongestLine {
		return r.fail("%s has %d squares: want at most %d", name.describe(), len(line), ladder.LongestLine)
	}
	return true
}

func (r *Rules) checkUndivided() bool {
	if r.division.hasRegions || r.division.operations != nil {
		return r.fail("the board is already parted into regions or cages")
	}
	return true
}

func (r *Rules) checkCages(largest int, operations []Operation) bool {
	if largest < 2 || largest > largestCage || len(operations) == 0 {
		return r.fail("cages of up to %d squares with %d operations: want 2 to %d squares, and at least one operation", largest, len(operations), largestCage)
	}
	kinds := map[string]bool{}
	for _, operation := range operations {
		if kinds[operation.Kind] {
			return r.fail("two operations have the kind %q: want one for each", operation.Kind)
		}
		kinds[operation.Kind] = true
		if !r.checkMeasure(Name{Kind: operation.Kind}, operation.Measure) {
			return false
		}
	}
	return r.checkChoices(Name{Kind: "cages"}, Holding(1, r.Squares()...))
}
