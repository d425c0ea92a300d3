package deduce

import (
	"errors"
	"fmt"
	"slices"

	"example.com/gridgame/framework/deduce/internal/ladder"
)

// Read returns all the clues that a solution has, such as the runs of a nonogram's picture.
// The solution is its true choices. Pass the clues to [Rules.Puzzle] to see whether they
// have no other.
func (r *Rules) Read(solution []Choice) (Clues, error) {
	m, err := newModel(r)
	if err != nil {
		return Clues{}, err
	}
	truth := make(ladder.Solution, len(m.choices))
	for _, c := range solution {
		if !m.has(c) {
			return Clues{}, fmt.Errorf("the solution has a choice at %s that no rule mentions", c.describe())
		}
		truth[m.number(c)] = true
	}
	for i, has := range m.squares {
		if has.hasValues && countTrue(truth[m.firstValue(m.square(i)):][:m.values]) != 1 {
			return Clues{}, fmt.Errorf("the solution must have one value for %s", m.square(i).describe())
		}
	}
	return m.cluesOf(m.readAll(truth)), nil
}

func countTrue(truths []bool) int {
	count := 0
	for _, isTrue := range truths {
		if isTrue {
			count++
		}
	}
	return count
}

// A clue is what one place holds.
type clue struct {
	shown bool
	// numbers holds the runs of a line, or else one number.
	numbers []int
	rule    ladder.Rule
}

// readAll returns the clue that a solution has in each place.
func (m *model) readAll(solution ladder.Solution) []clue {
	clues := make([]clue, len(m.places))
	for i := range m.places {
		if numbers, ok := m.read(&m.places[i], solution); ok {
			clues[i] = clue{true, numbers, m.places[i].rule(numbers)}
		}
	}
	return clues
}

// cluesOf returns the clues that are shown, in the caller's terms.
func (m *model) cluesOf(clues []clue) Clues {
	result := Clues{Numbers: map[Name]int{}, Runs: map[Name][]int{}}
	for i, c := range clues {
		switch p := m.places[i]; {
		case !c.shown:
		case p.Form == RunsRule:
			result.Runs[p.Name] = c.numbers
		default:
			result.Numbers[p.Name] = c.numbers[0]
		}
	}
	return result
}

// addClues makes the model a puzzle, by adding the rules of its clues and regions.
func (m *model) addClues(clues Clues) error {
	used := 0
	for i := range m.places {
		p := &m.places[i]
		numbers, ok := clues.of(p)
		if !ok {
			continue
		}
		used++
		if err := m.addClue(p, numbers); err != nil {
			return err
		}
	}
	if used < len(clues.Numbers)+len(clues.Runs) {
		return fmt.Errorf("%s: the rules have no place for this clue", m.strayClue(clues).describe())
	}
	return m.addRegions(clues.Regions)
}

// of returns the clue in a place. A line without runs may be written as one run of zero.
func (c Clues) of(p *place) ([]int, bool) {
	if p.Form != RunsRule {
		number, ok := c.Numbers[p.Name]
		return []int{number}, ok
	}
	runs, ok := c.Runs[p.Name]
	if slices.Equal(runs, []int{0}) {
		return nil, true
	}
	return slices.Clone(runs), ok
}

// strayClue returns the name of a clue that has no place.
func (m *model) strayClue(clues Clues) Name {
	isStray := func(name Name, isRuns bool) bool {
		return !slices.ContainsFunc(m.places, func(p place) bool { return p.Name == name && (p.Form == RunsRule) == isRuns })
	}
	for name := range clues.Numbers {
		if isStray(name, false) {
			return name
		}
	}
	for name := range clues.Runs {
		if isStray(name, true) {
			return name
		}
	}
	return Name{}
}

func (m *model) addClue(p *place, numbers []int) error {
	switch {
	case p.Form == OneValueRule && (numbers[0] < 1 || numbers[0] > m.values):
		return fmt.Errorf("%s gives %d: want a value from 1 to %d", p.Name.describe(), numbers[0], m.values)
	case p.Form == CountRule && numbers[0] < 0:
		return fmt.Errorf("%s counts %d: want 0 or more", p.Name.describe(), numbers[0])
	case p.Form == RunsRule && len(numbers) > 0 && slices.Min(numbers) < 1:
		return fmt.Errorf("%s has the runs %v: want each to be 1 or more", p.Name.describe(), numbers)
	case p.Form == RunsRule && len(numbers) > 0 && slices.Max(numbers) > len(p.choices):
		return ErrNoSolution
	case p.Form == OneValueRule:
		// A given value is on the board from the start, so no step needs a rule for it.
		m.solver.Set(p.choices[numbers[0]-1].Is(true))
		return nil
	}
	described := p.Rule
	described.Numbers = numbers
	if p.measure != nil {
		described.measured = p
	}
	m.add(p.rule(numbers), origin{Rule: &described})
	return nil
}

func (m *model) addRegions(regions []Region) error {
	division := m.rules.division
	if len(regions) > 0 && !division.hasRegions && division.operations == nil {
		return errors.New("the clues have regions, but the rules have neither regions nor cages")
	}
	for i, region := range regions {
		if len(region.Squares) == 0 {
			return fmt.Errorf("region %d has no squares", i)
		}
		name := Name{Kind: region.Kind, Number: i, At: region.Squares[0]}
		if err := m.check(Marks(region.Squares...)); err != nil {
			return fmt.Errorf("%s: %w", name.describe(), err)
		}
		squares := slices.Clone(region.Squares)
		if division.hasRegions {
			name.Kind = division.regionKind
			m.add(m.regionRule(squares), origin{Rule: &Rule{Name: name, Form: CountRule, Squares: squares}, obvious: true})
		} else if err := m.addCage(name, squares, region.Number); err != nil {
			return fmt.Errorf("%s: %w", name.describe(), err)
		}
	}
	return nil
}

func (m *model) addCage(name Name, squares []Square, number int) error {
	operations := m.rules.division.operations
	at := slices.IndexFunc(operations, func(o Operation) bool { return o.Kind == name.Kind })
	if at < 0 {
		return errors.New("no operation has this kind")
	}
	if len(squares) > widestTable {
		return fmt.Errorf("it has %d squares: want at most %d", len(squares), widestTable)
	}
	p := m.cagePlace(squares)
	p.Name, p.measure = name, operations[at].Measure
	if err := p.set.check(); err != nil {
		return err
	}
	return m.addClue(&p, []int{number})
}
