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
	// Whole is true for a move on no square.
	Whole bool
}

// String spells the move as the player would type it, such as "open 3 4".
//
// Frozen: saved games hold this, and the IDs of scores are digests of it.
func (e Entry) String() string {
	switch m := e.Move; {
	case e.Whole:
		return m.Verb
	case m.Value() != 0:
		return m.Name() + " " + FormatPoint(m.At) + " " + string(m.Value())
	case m.To() != m.At:
		return m.Name() + " " + FormatPoint(m.At) + " " + FormatPoint(m.To())
	default:
		return m.Verb + " " + FormatPoint(m.At)
	}
}

// Plain reports whether the move is a verb on one square, and no more.
func (e Entry) Plain() bool { return !e.Whole && e.Move.Verb == e.Move.Name() }

// ParseEntry undoes String, given the verb apart from the rest. It knows neither the verb's
// shape nor the board, and returns false for what is no move of any shape.
func ParseEntry(verb, rest string) (Entry, bool) {
	words := wordsOf(rest)
	if len(words) == 0 {
		return Entry{Move: framework.Move{Verb: verb}, Whole: true}, true
	}
	at, ok := pointOf(words[:min(len(words), 2)])
	m := framework.Move{Verb: verb, At: at}
	switch {
	case !ok || len(words) == 2:
	case len(words) == 3:
		value, size := utf8.DecodeRuneInString(words[2])
		m, ok = m.WithValue(value), size == len(words[2])
	default:
		at, ok = pointOf(words[2:])
		m = m.WithTo(at)
	}
	return Entry{Move: m}, ok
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
