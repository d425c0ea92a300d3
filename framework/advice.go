package framework

import "context"

// Adviser studies a position. It runs beside the front end, on a copy of the
// game, and should stop when its context ends.
type Adviser func(context.Context, Game) (Advice, error)

// Advice is shown over the board without changing the game.
type Advice struct {
	// Message is a sentence or two for the player.
	Message string
	// Marks point at the squares that Message speaks of. A point just off the board marks
	// the header there: {Row: 2, Col: -1} is the clues to the left of the third row.
	Marks map[Point]Mark
	// SideMarks point at sides, by either of their names.
	SideMarks map[SquareSide]Mark
	// Legend, if set, gives the words with which line mode lists some marks, in place of "Safe" and the like.
	Legend map[Mark]string
	// Odds, if set, gives the chance from 0 to 1 that a square is dangerous, or
	// false for a square that has none. Only certainty is exactly 0 or 1.
	Odds func(Point) (float64, bool)
	// View, if set, shows the board in place of the game's own cells, as in [Host.Peek].
	View func(Game, Point) Cell
	// Suggest, if set, is a move that follows the advice.
	Suggest *Move
	// Proof, if set, is the reasoning, step by step.
	Proof *Proof
	// Lists give a program in JSON mode the squares that the advice is about.
	Lists []List
}

// Proof is the reasoning behind advice. Each time that the player asks again, the next part
// shows: first the nudge, then each step, and at last the advice itself.
type Proof struct {
	// Nudge says where to look, and gives nothing away. Without one the advice comes first.
	Nudge Step
	Steps []Step
}

// Step is a sentence or two of a [Proof], and the squares that they speak of.
type Step struct {
	Text string
	// Pattern is the name that players have for the step, or empty. It is not translated.
	Pattern string
	// Marks, SideMarks and View are as in [Advice]. A view lets a step show what it supposes.
	Marks     map[Point]Mark
	SideMarks map[SquareSide]Mark
	View      func(Game, Point) Cell
	// Lists give a program in JSON mode the squares that the step is about.
	Lists []List
}

// List is some squares under a JSON key of the game's choice. Each is written as [ROW,COL],
// counted from 1.
type List struct {
	Key     string
	Squares []Point
	// Values, if set, has a value for each square, which makes it [ROW,COL,"VALUE"].
	Values []string
}

// Mark is the part that a square plays in advice. Each has a shape as well as a
// colour.
type Mark uint8

// The marks. The zero Mark is none.
const (
	// Evidence is a square that the reasoning rests on.
	Evidence Mark = iota + 1
	// Safe is a square that is certainly good to play.
	Safe
	// Danger is a square that is certainly bad to play.
	Danger
	// Guess is the best square where none is certain.
	Guess
	// Wrong is a square where an earlier move should be taken back.
	Wrong
	// Shaded is a square that is spoken of, with nothing said of what it holds.
	Shaded
	// Known is one that an earlier step has shown to be bad to play.
	Known
	// Signed is Evidence with a shape and a colour that a sentence can name: see [Mark.Sign].
	// The marks after it have others, up to Signs in all.
	Signed
)

// Signs is how many marks have a sign.
const Signs = 6

// Sign returns the shape of a mark from Signed on, or "". Front ends show it in the mark's colour
// wherever a message has it, together with the characters that follow it.
func (m Mark) Sign() string {
	if m < Signed || m >= Signed+Signs {
		return ""
	}
	return [Signs]string{"●", "▲", "■", "◆", "★", "✚"}[m-Signed]
}
