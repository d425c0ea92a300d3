// Package move is the one place that knows the shapes of a move: how it is typed, stored,
// checked and put into words. It knows no rule of any game.
package move

import (
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
)

// Entry is a move that changed the game, and the clock when it was made.
type Entry struct {
	Move framework.Move
	At   time.Duration
	// Shape says which fields of the move are in use. An entry that was read from text has
	// the shape that its words suggest, until [Grammar.Fit] gives it that of its verb.
	Shape framework.Shape
}

// String spells the move as the player would type it, such as "open 3 4".
//
// Frozen: saved games hold this, and the IDs of scores are digests of it.
func (e Entry) String() string {
	m := e.Move
	onSquare := m.Verb + " " + FormatPoint(m.At)
	switch {
	case e.Shape == framework.WholeBoard:
		return m.Verb
	case e.Shape == framework.Value:
		return onSquare + " " + string(m.Value)
	case e.hasSecondSquare():
		return onSquare + " " + FormatPoint(m.To)
	}
	return onSquare
}

func (e Entry) hasSecondSquare() bool {
	return (e.Shape == framework.Pair || e.Shape == framework.Stroke) && e.Move.To != e.Move.At
}

// Same reports whether two entries would be stored alike.
func (e Entry) Same(other Entry) bool {
	return e == other || e.At == other.At && e.String() == other.String()
}

// ParseEntry undoes String, given the verb apart from the rest. It knows neither the verb's
// shape nor the board, and returns false for what is no move of any shape.
func ParseEntry(verb, rest string) (Entry, bool) {
	words, e := wordsOf(rest), Entry{Move: framework.Move{Verb: verb}}
	if len(words) == 0 {
		e.Shape = framework.WholeBoard
		return e, true
	}
	var ok bool
	e.Move.At, ok = pointOf(words[:min(len(words), 2)])
	switch {
	case !ok || len(words) == 2:
	case len(words) == 3:
		value, size := utf8.DecodeRuneInString(words[2])
		e.Shape, e.Move.Value, ok = framework.Value, value, size == len(words[2])
	default:
		e.Shape = framework.Pair
		e.Move.To, ok = pointOf(words[2:])
	}
	return e, ok
}

func wordsOf(typed string) []string { return strings.Fields(strings.ReplaceAll(typed, ",", " ")) }

func pointOf(words []string) (framework.Point, bool) {
	if len(words) != 2 {
		return framework.Point{}, false
	}
	row, rowErr := strconv.ParseInt(words[0], 10, 32)
	col, colErr := strconv.ParseInt(words[1], 10, 32)
	return framework.Point{Row: int(row) - 1, Col: int(col) - 1}, rowErr == nil && colErr == nil
}

// FormatPoint spells a square as its row and column, counted from 1.
func FormatPoint(p framework.Point) string {
	return strconv.Itoa(p.Row+1) + " " + strconv.Itoa(p.Col+1)
}

// ParsePoint undoes FormatPoint.
func ParsePoint(typed string) (framework.Point, error) {
	if at, ok := pointOf(wordsOf(typed)); ok {
		return at, nil
	}
	return framework.Point{}, messages.New("move.no-square").Quote("Typed", typed)
}

// Place puts a square into words.
func Place(p framework.Point) messages.Text {
	return messages.New("move.place").Int("Row", p.Row+1).Int("Col", p.Col+1)
}
