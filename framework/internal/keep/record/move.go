package record

import (
	"strconv"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
)

// FormatMove spells a move as the player would type it, such as "open 3 4".
func FormatMove(m framework.Move) string { return m.Verb + " " + FormatPoint(m.At) }

// FormatPoint spells a square as its row and column, counted from 1.
func FormatPoint(p framework.Point) string {
	return strconv.Itoa(p.Row+1) + " " + strconv.Itoa(p.Col+1)
}

// ParsePoint undoes FormatPoint. It does not know the size of the board.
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
