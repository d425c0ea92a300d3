package deduce

import (
	"math/bits"
	"slices"

	"example.com/gridgame/framework/deduce/internal/ladder"
)

// A membership says that a square is in an AllDifferent statement.
type membership struct {
	// firstRule is the ladder's rule for the statement's first value.
	firstRule int32
	// place is where the square stands among the statement's squares.
	place int
}

// tablePlace returns the place of a statement that is a table.
func (m *model) tablePlace(s *statement) place {
	crossings := m.crossingsOf(s.Squares)
	var pairs []byte
	for a := range s.Squares {
		for b := range a {
			both := uint64(1)<<a | 1<<b
			if slices.ContainsFunc(crossings, func(c ladder.Crossing) bool { return c.InTable&both == both }) {
				pairs = append(pairs, byte(a), byte(b))
			}
		}
	}
	squares := len(s.Squares)
	return place{
		statement: s,
		choices:   m.allValues(s.Squares),
		set:       combinationSet{squares, m.values, len(pairs) == squares*(squares-1)},
		differing: differing(pairs),
		// An AllDifferent that lies wholly within the table has nothing to add to it.
		crossings: slices.DeleteFunc(crossings, func(c ladder.Crossing) bool {
			return bits.OnesCount64(c.InCount) == len(m.origins[c.FirstRule].Squares)
		}),
	}
}

// crossingsOf returns the AllDifferent statements that have two or more of some squares.
func (m *model) crossingsOf(squares []Square) []ladder.Crossing {
	crossings := make([]ladder.Crossing, 0, 2*len(squares))
	for i, square := range squares {
		for _, in := range m.different[m.index(square)] {
			at := slices.IndexFunc(crossings, func(c ladder.Crossing) bool { return c.FirstRule == in.firstRule })
			if at < 0 {
				at = len(crossings)
				crossings = append(crossings, ladder.Crossing{FirstRule: in.firstRule})
			}
			crossings[at].InTable |= 1 << i
			crossings[at].InCount |= 1 << in.place
		}
	}
	return slices.DeleteFunc(crossings, func(c ladder.Crossing) bool { return bits.OnesCount64(c.InTable) < 2 })
}

// cagePlace returns the place of a cage's clue, which has no measure yet.
func (m *model) cagePlace(squares []Square) place {
	return m.tablePlace(&statement{Rule: Rule{Form: TableRule, Squares: squares}})
}

func (p *place) tableRule(table *ladder.Table) ladder.Rule {
	return ladder.Rule{Kind: ladder.TableRule, Choices: p.choices, Table: table, Crossings: p.crossings}
}
