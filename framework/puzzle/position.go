package puzzle

import (
	"cmp"
	"slices"
	"sync"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/deduce"
)

// A Position is a puzzle with what the player has entered. It never changes, and many goroutines
// may use it.
type Position struct {
	*dealt
	// entries holds what stands on each square, and in a puzzle of lines on each of its sides too.
	entries []entry
	// notes has a bit for each digit that is pencilled into a square.
	notes  []uint16
	survey func() *survey
}

// dealt is what all the positions of one game share.
type dealt struct {
	*kind
	board Board
	logic *deduce.Puzzle
	// solution holds the entries that solve the puzzle, with no crosses.
	solution []entry
	// fixed tells the entries that the player cannot change: given digits and walls.
	fixed []bool
	// rim holds the places for clues around the board.
	rim []deduce.Name
	// onSquares holds the kinds whose rules are named by squares.
	onSquares []string
	// unshown holds the clues that have no place in the usual look.
	unshown []deduce.Name
	// alwaysWipes is what [Digits.AlwaysWipes] says of this game.
	alwaysWipes bool
}

// An entry is a digit from 1 to 9, or one of these.
type entry uint8

const (
	empty entry = 0
	// marked is a mark on a square, or a line on a side.
	marked  entry = 10
	crossed entry = 11
)

func entryOf(fact deduce.Fact) entry {
	switch {
	case !fact.True:
		return crossed
	case fact.Value == 0:
		return marked
	}
	return entry(fact.Value)
}

func newPosition(k *kind, setup framework.Setup, board Board, places []deduce.Name, logic *deduce.Puzzle) (*Position, error) {
	d := &dealt{kind: k, board: board, logic: logic}
	rules := logic.Survey(nil)
	d.placeClues(places, rules)
	if err := cmp.Or(k.Moves.prepare(d, rules, setup), d.checkRules(), k.checkTexts()); err != nil {
		return nil, err
	}
	count := board.Rows * board.Cols * d.entriesInSquare()
	d.solution, d.fixed = make([]entry, count), make([]bool, count)
	for i := range d.fixed {
		c := d.choiceAt(i)
		c.Value = min(logic.Values(), 1)
		d.fixed[i] = !logic.Has(c)
	}
	for _, c := range logic.Solution() {
		d.solution[d.indexOf(c)] = entryOf(deduce.Fact{Choice: c, True: true})
	}
	start := &Position{dealt: d, entries: make([]entry, count)}
	if logic.Values() > 0 {
		start.notes = make([]uint16, count)
	}
	for _, c := range logic.Given() {
		start.entries[d.indexOf(c)], d.fixed[d.indexOf(c)] = entry(c.Value), true
	}
	return start.copy(), nil
}

// copy returns a position that may be changed until it is first surveyed or shared.
func (p *Position) copy() *Position {
	next := &Position{dealt: p.dealt, entries: slices.Clone(p.entries), notes: slices.Clone(p.notes)}
	next.survey = sync.OnceValue(next.newSurvey)
	return next
}

func (d *dealt) entriesInSquare() int {
	if _, onSides := d.Moves.(Lines); onSides {
		return 1 + int(deduce.Left)
	}
	return 1
}

// indexOf returns the place of a choice among the entries. A side must have its usual name.
func (d *dealt) indexOf(c deduce.Choice) int {
	return (c.Row*d.board.Cols+c.Col)*d.entriesInSquare() + int(c.Side)
}

// choiceAt undoes indexOf, and leaves out the value.
func (d *dealt) choiceAt(index int) deduce.Choice {
	square, side := index/d.entriesInSquare(), index%d.entriesInSquare()
	return deduce.Choice{Square: deduce.Square{Row: square / d.board.Cols, Col: square % d.board.Cols}, Side: deduce.Side(side)}
}

// factOf returns what an entry that is not empty says.
func (d *dealt) factOf(index int, e entry) deduce.Fact {
	fact := deduce.Fact{Choice: d.choiceAt(index), True: e != crossed}
	if e < marked {
		fact.Value = int(e)
	}
	return fact
}

// Board returns the puzzle, to be read and not changed.
func (p *Position) Board() Board { return p.board }

// Facts returns what the player has entered, row by row and without the notes.
func (p *Position) Facts() []deduce.Fact {
	var facts []deduce.Fact
	for i, e := range p.entries {
		if e != empty && !p.fixed[i] {
			facts = append(facts, p.factOf(i, e))
		}
	}
	return facts
}

// Filled returns how many digits, marks or lines the player has entered.
func (p *Position) Filled() (count int) {
	for i, e := range p.entries {
		if e != empty && e != crossed && !p.fixed[i] {
			count++
		}
	}
	return count
}

// isSolved asks for no crosses.
func (p *Position) isSolved() bool {
	return slices.EqualFunc(p.entries, p.solution, func(e, solved entry) bool { return e == solved || e == crossed && solved == empty })
}

// wrong returns what the player has entered and the solution denies.
func (p *Position) wrong() []deduce.Fact { return p.logic.Wrong(p.Facts()) }
