package deduce

import "slices"

// Rules are the rules of a puzzle on one board, with the places where its clues may
// go. They become a puzzle to play once those places are filled with [Clues].
//
// A method that is given something wrong states nothing, and [Rules.Err] says why.
// Once the rules are all stated, many goroutines may use them.
type Rules struct {
	board numbering
	// fixed holds the rules that every puzzle has, and places those that need a clue.
	fixed, places []statement
	division      division
	kept          map[Name]bool
	together      [][]Name
	hasLoop       bool
	err           error
}

// A statement is a rule as the author gave it.
type statement struct {
	Rule
	// combinations belongs to a plain table, and measure to a measure clue.
	combinations []uint8
	measure      *Measure
}

// NewRules returns a board of up to 126 rows and columns, with no rules yet.
func NewRules(rows, cols int) *Rules {
	r := &Rules{kept: map[Name]bool{}}
	if min(rows, cols) < 1 || max(rows, cols) > longestSide {
		r.fail("a board of %d rows and %d columns: want 1 to %d of each", rows, cols, longestSide)
		return r
	}
	r.board = numbering{rows: rows, cols: cols, squares: make([]squareChoices, rows*cols)}
	return r
}

// Err returns the first mistake in the statement of the rules, or nil.
func (r *Rules) Err() error { return r.err }

// Squares returns all the squares of the board, row by row.
func (r *Rules) Squares() []Square { return r.Block(0, 0, r.board.rows, r.board.cols) }

// Row returns the squares of a row, from left to right.
func (r *Rules) Row(row int) []Square { return r.Block(row, 0, 1, r.board.cols) }

// Column returns the squares of a column, from top to bottom.
func (r *Rules) Column(col int) []Square { return r.Block(0, col, r.board.rows, 1) }

// Block returns those squares of a rectangle that are on the board, row by row.
func (r *Rules) Block(top, left, rows, cols int) []Square {
	squares := make([]Square, 0, max(0, min(rows, r.board.rows))*max(0, min(cols, r.board.cols)))
	for row := max(top, 0); row < min(top+rows, r.board.rows); row++ {
		for col := max(left, 0); col < min(left+cols, r.board.cols); col++ {
			squares = append(squares, Square{row, col})
		}
	}
	return squares
}

// Values says that each of the squares holds one of the values from 1 to highest,
// which is 63 at most. It comes before any rule about those values, and all the
// squares of a puzzle have the same values.
func (r *Rules) Values(highest int, squares []Square) {
	if !r.checkHighest(highest) || !r.checkChoices(Name{Kind: "values"}, Marks(squares...)) {
		return
	}
	r.board.values = highest
	for _, square := range squares {
		r.board.squares[r.board.index(square)].hasValues = true
	}
}

// AllDifferent says that no two of the squares hold the same value.
func (r *Rules) AllDifferent(name Name, squares []Square) {
	if r.checkChoices(name, Holding(1, squares...)) && r.checkCanDiffer(name, squares) {
		r.fixed = append(r.fixed, about(name, DifferentRule, squares))
	}
}

// Count says how many of the choices may be true. "At most one" is the counts 0 and 1.
func (r *Rules) Count(name Name, choices []Choice, counts ...int) {
	if r.checkChoices(name, choices) && r.checkCounts(name, counts) {
		s := r.aboutChoices(name, CountRule, choices)
		s.Numbers = slices.Clone(counts)
		r.fixed = append(r.fixed, s)
	}
}

// AtLeast is a Count that allows the least count and every higher one.
func (r *Rules) AtLeast(name Name, choices []Choice, least int) {
	counts := []int{least}
	for count := max(least, 0) + 1; count <= len(choices); count++ {
		counts = append(counts, count)
	}
	r.Count(name, choices, counts...)
}

// Table says that the squares hold one of the combinations, each of which has a value
// for every square. A combination that breaks an AllDifferent is left out for you.
func (r *Rules) Table(name Name, squares []Square, combinations [][]int) {
	if !r.checkTableSquares(name, squares) || !r.checkCombinations(name, len(squares), combinations) {
		return
	}
	s := about(name, TableRule, squares)
	for _, combination := range combinations {
		for _, value := range combination {
			s.combinations = append(s.combinations, uint8(value-1))
		}
	}
	r.fixed = append(r.fixed, s)
}

// Loop says that the lines on the sides of the board's squares form one closed loop,
// which never touches or crosses itself.
func (r *Rules) Loop(name Name) {
	if r.hasLoop {
		r.fail("%s: a puzzle may have only one loop", name.describe())
		return
	}
	r.hasLoop = true
	for _, square := range r.Squares() {
		for _, side := range Sides(square) {
			r.board.mention(side)
		}
	}
	r.fixed = append(r.fixed, about(name, LoopRule, r.Squares()))
}

func about(name Name, form Form, squares []Square) statement {
	return statement{Rule: Rule{Name: name, Form: form, Squares: slices.Clone(squares)}}
}

func (r *Rules) aboutChoices(name Name, form Form, choices []Choice) statement {
	squares := make([]Square, len(choices))
	for i, c := range choices {
		r.board.mention(c)
		squares[i] = c.Square
	}
	return statement{Rule: Rule{Name: name, Form: form, Squares: slices.Compact(squares), Choices: slices.Clone(choices)}}
}
