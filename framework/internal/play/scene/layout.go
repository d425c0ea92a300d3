package scene

import (
	"strings"
	"unicode/utf8"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/text"
)

// Layout is what a board of text must make room for.
type Layout struct {
	// Label is the most characters in a label, or 0 if no square has one.
	Label int
	// RowRules and ColRules are true, by row and by column, where a thick edge runs before
	// it, anywhere along it.
	RowRules, ColRules []bool
	// Detailed is true if any square has a fill, thick edges, notes or a label.
	Detailed bool
}

// Layout looks over the board. Every frame of a terminal asks for it, so the first row and the
// first column speak for a board that is too large for that.
func (s Scene) Layout() (l Layout) {
	const mostLookedAt = 100 * 100
	rows, cols := s.Game.Size()
	l.RowRules, l.ColRules = make([]bool, rows+1), make([]bool, cols+1)
	for row := range rows {
		for col := 0; col < cols && (col == 0 || row == 0 || rows*cols <= mostLookedAt); col++ {
			l.take(row, col, s.Game.Cell(framework.Point{Row: row, Col: col}))
		}
	}
	l.RowRules[0], l.ColRules[0] = false, false
	l.RowRules, l.ColRules = l.RowRules[:rows], l.ColRules[:cols]
	return l
}

func (l *Layout) take(row, col int, cell framework.Cell) {
	if cell.Label == "" && cell.Notes == "" && cell.Edges == 0 && cell.Fill == framework.Plain && !cell.Solid {
		return
	}
	l.Detailed, l.Label = true, max(l.Label, utf8.RuneCountInString(cell.Label))
	l.RowRules[row] = l.RowRules[row] || cell.Edges&framework.Top != 0
	l.RowRules[row+1] = l.RowRules[row+1] || cell.Edges&framework.Bottom != 0
	l.ColRules[col] = l.ColRules[col] || cell.Edges&framework.Left != 0
	l.ColRules[col+1] = l.ColRules[col+1] || cell.Edges&framework.Right != 0
}

// Edges returns the thick sides of a square, whichever of two neighbours asks for one.
func (s Scene) Edges(p framework.Point) framework.Side {
	if s.Hidden {
		return 0
	}
	edges := s.Game.Cell(p).Edges
	for _, side := range [...]struct {
		down, across int
		own, facing  framework.Side
	}{
		{-1, 0, framework.Top, framework.Bottom}, {1, 0, framework.Bottom, framework.Top},
		{0, -1, framework.Left, framework.Right}, {0, 1, framework.Right, framework.Left},
	} {
		next := framework.Point{Row: p.Row + side.down, Col: p.Col + side.across}
		if s.Game.Contains(next) && s.Game.Cell(next).Edges&side.facing != 0 {
			edges |= side.own
		}
	}
	return edges
}

// Headers are the clues of the rows or of the columns: one for each, or none.
type Headers []framework.Header

// Depth returns the most labels in a header.
func (headers Headers) Depth() (depth int) {
	for _, h := range headers {
		depth = max(depth, len(h.Labels))
	}
	return depth
}

// Headers returns the clues, fit to show. On a hidden board they keep their room and say
// nothing.
func (s Scene) Headers() (rows, cols Headers) {
	rows, cols = s.Game.Headers()
	for _, headers := range []Headers{rows, cols} {
		for i, h := range headers {
			labels := make([]string, len(h.Labels))
			for n, label := range h.Labels {
				if !s.Hidden {
					labels[n] = text.Printable(label)
				}
			}
			headers[i].Labels = labels
		}
	}
	return rows, cols
}

// SpreadNotes returns notes with a space for each of the game's values that is not among
// them, so that each value has a place of its own. Other notes stay as they are.
func (s Scene) SpreadNotes(notes string) string {
	for _, verb := range s.Game.Grammar() {
		if notes != "" && verb.Values != "" && strings.Trim(notes, verb.Values) == "" {
			return strings.Map(func(value rune) rune {
				if strings.ContainsRune(notes, value) {
					return value
				}
				return ' '
			}, verb.Values)
		}
	}
	return notes
}
