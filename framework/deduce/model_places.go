package deduce

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/gridgame/framework/deduce/internal/ladder"
)

// A place is somewhere that a clue may go, in the ladder's terms. A cage is one too.
type place struct {
	*statement
	choices []ladder.Choice
	// The rest is for tables.
	set       combinationSet
	differing differing
	crossings []ladder.Crossing
}

func (m *model) listPlaces() error {
	named := make(map[Name]bool, len(m.rules.places))
	for i := range m.rules.places {
		p := m.newPlace(&m.rules.places[i])
		if named[p.Name] {
			return fmt.Errorf("%s: two clues have this name, and each needs its own", p.Name.describe())
		}
		named[p.Name] = true
		if err := p.set.check(); err != nil {
			return fmt.Errorf("%s: %w", p.Name.describe(), err)
		}
		m.places = append(m.places, p)
	}
	slices.SortFunc(m.places, comparePlaces)
	return nil
}

func (m *model) newPlace(s *statement) place {
	switch s.Form {
	case OneValueRule:
		return place{statement: s, choices: m.allValues(s.Squares)}
	case TableRule:
		return m.tablePlace(s)
	}
	return place{statement: s, choices: m.numbers(s.Choices)}
}

// comparePlaces orders places by their choices. Names only break a tie.
func comparePlaces(a, b place) int {
	if order := slices.Compare(a.choices, b.choices); order != 0 {
		return order
	}
	return cmp.Or(
		cmp.Compare(a.Name.Kind, b.Name.Kind),
		cmp.Compare(a.Name.Number, b.Name.Number),
		cmp.Compare(a.Name.At.Row, b.Name.At.Row),
		cmp.Compare(a.Name.At.Col, b.Name.At.Col),
	)
}

// read returns the clue that a solution has in a place: the runs of a line, or else one
// number. It returns false if the place's measure has no number for the solution.
func (m *model) read(p *place, solution ladder.Solution) ([]int, bool) {
	switch p.Form {
	case OneValueRule:
		return m.valuesOf(p.Squares, solution), true
	case TableRule:
		number, ok := p.measure.number(m.valuesOf(p.Squares, solution))
		return []int{number}, ok
	}
	var runs []int
	total := 0
	for i, c := range p.choices {
		if !solution[c] {
			continue
		}
		if i == 0 || !solution[p.choices[i-1]] {
			runs = append(runs, 0)
		}
		runs[len(runs)-1]++
		total++
	}
	if p.Form == CountRule {
		return []int{total}, true
	}
	return runs, true
}

// rule returns the rule that a place has when it holds a clue.
func (p *place) rule(clue []int) ladder.Rule {
	switch p.Form {
	case OneValueRule:
		return count(p.choices[clue[0]-1:clue[0]], exactlyOne, 0)
	case CountRule:
		return ownCount(p.choices, clue, 0)
	case TableRule:
		return p.tableRule(p.measure.table(p.set, p.differing, clue[0]))
	}
	return ladder.Rule{Kind: ladder.LineRule, Choices: p.choices, Numbers: clue}
}

// regionRule returns the rule that a region has one marked square.
func (m *model) regionRule(squares []Square) ladder.Rule {
	return ownCount(m.numbers(Marks(squares...)), exactlyOne, m.family(m.rules.division.regionKind))
}
