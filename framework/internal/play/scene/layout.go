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
	// it, anywhere along it. They are nil on a board with no decor.
	RowRules, ColRules []bool
}

// Layout looks at every square of a board that has decor.
func (s Scene) Layout() (l Layout) {
	if !s.Game.Decorated() {
		return l
	}
	rows, cols := s.Game.Size()
	l.RowRules, l.ColRules = make([]bool, rows), make([]bool, cols)
	for i := range rows * cols {
		at := framework.Point{Row: i / cols, Col: i % cols}
		edges := s.Edges(at)
		l.Label = max(l.Label, utf8.RuneCountInString(s.Game.Decor(at).Label))
		l.RowRules[at.Row] = l.RowRules[at.Row] || at.Row > 0 && edges&framework.TopEdge != 0
		l.ColRules[at.Col] = l.ColRules[at.Col] || at.Col > 0 && edges&framework.LeftEdge != 0
	}
	return l
}

// Edges returns the thick sides of a square, whichever of two neighbours asks for one.
func (s Scene) Edges(p framework.Point) framework.Edges {
	if !s.Game.Decorated() {
		return 0
	}
	edges := s.Game.Decor(p).Edges
	for _, side := range [...]struct {
		down, across int
		own, facing  framework.Edges
	}{
		{-1, 0, framework.TopEdge, framework.BottomEdge}, {1, 0, framework.BottomEdge, framework.TopEdge},
		{0, -1, framework.LeftEdge, framework.RightEdge}, {0, 1, framework.RightEdge, framework.LeftEdge},
	} {
		if next := (framework.Point{Row: p.Row + side.down, Col: p.Col + side.across}); s.Game.Contains(next) && s.Game.Decor(next).Edges&side.facing != 0 {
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
