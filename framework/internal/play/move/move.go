// Package move is the one place that knows the shape of a move: how it is typed, stored,
// checked and put into words. It knows no rule of any game.
package move

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
)

// Entry is a move that changed the game, and the clock when it was made.
type Entry struct {
	Move framework.Move
	At   time.Duration
}

// Format spells a move as the player would type it, such as "open 3 4".
//
// Frozen: saved games hold this, and the IDs of scores are digests of it.
func Format(m framework.Move) string { return m.Verb + " " + FormatPoint(m.At) }

// Parse undoes Format, given the verb apart from the rest. It does not know the board.
func Parse(verb, rest string) (framework.Move, error) {
	at, err := ParsePoint(rest)
	return framework.Move{Verb: verb, At: at}, err
}

// Arguments names what is typed after a verb.
const Arguments = "ROW COL"

// FormatPoint spells a square as its row and column, counted from 1.
func FormatPoint(p framework.Point) string {
	return strconv.Itoa(p.Row+1) + " " + strconv.Itoa(p.Col+1)
}

// ParsePoint undoes FormatPoint.
func ParsePoint(typed string) (framework.Point, error) {
	if words := strings.Fields(strings.ReplaceAll(typed, ",", " ")); len(words) == 2 {
		row, rowErr := strconv.ParseInt(words[0], 10, 32)
		col, colErr := strconv.ParseInt(words[1], 10, 32)
		if rowErr == nil && colErr == nil {
			return framework.Point{Row: int(row) - 1, Col: int(col) - 1}, nil
		}
	}
	return framework.Point{}, messages.New("move.no-square").Quote("Typed", typed)
}

// Check refuses a move with an unknown verb, or off a board of so many rows and columns.
func Check(p framework.Plugin, rows, cols int, m framework.Move) error {
	if !slices.ContainsFunc(p.Verbs, func(v framework.Verb) bool { return v.Name == m.Verb }) {
		var names []string
		for _, verb := range p.Verbs {
			names = append(names, verb.Name)
		}
		return messages.New("move.no-verb").Quote("Typed", m.Verb).With("Verbs", strings.Join(names, ", "))
	}
	if m.At.Row < 0 || m.At.Row >= rows || m.At.Col < 0 || m.At.Col >= cols {
		return messages.New("move.off-board").Part("Place", Place(m.At)).Int("Rows", rows).Int("Cols", cols)
	}
	return nil
}

// Describe puts a move into words, as in "open at row 3, column 4".
func Describe(m framework.Move) messages.Text {
	return messages.New("move.at").Part("Verb", messages.Label("verb-name", m.Verb)).Part("Place", Place(m.At))
}

// Place puts a square into words.
func Place(p framework.Point) messages.Text {
	return messages.New("move.place").Int("Row", p.Row+1).Int("Col", p.Col+1)
}
