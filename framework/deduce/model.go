package deduce

import (
	"errors"
	"slices"

	"example.com/gridgame/framework/deduce/internal/ladder"
)

// A model is some Rules in the ladder's terms. Its solver starts with the fixed
// rules, and the rules of a puzzle's clues are added to those.
//
// Frozen: which rules of the ladder a statement turns into decides what is dealt.
type model struct {
	numbering
	rules  *Rules
	solver *ladder.Solver
	// origins holds what each of the solver's fixed rules stands for.
	origins []origin
	// places holds the places for clues, in an order that depends only on where
	// they are.
	places []place
	// different lists, for each square, the AllDifferent statements that it is in.
	different [][]membership
	families  map[string]int
}

// An origin tells which of the author's rules a rule of the ladder stands for.
type origin struct {
	*Rule
	// value is the value that the rule is for, if it is part of an AllDifferent.
	value int
	// obvious is set if a player sees at a glance what the rule rules out when it
	// is full, as a 5 rules out the other 5s of its row.
	obvious bool
}

// squareFamily is the family of the rules that each square holds one value.
const squareFamily = 1

// The ladder only reads the counts of a rule, so its rules can share these.
var (
	exactlyOne = []int{1}
	atMostOne  = []int{0, 1}
	noneOrTwo  = []int{0, 2}
)

func newModel(r *Rules) (*model, error) {
	if r.err != nil {
		return nil, r.err
	}
	m := &model{numbering: r.board, rules: r, families: map[string]int{}}
	m.squares = slices.Clone(m.squares)
	m.finish()
	if len(m.choices) == 0 {
		return nil, errors.New("the rules mention no choice, so there is nothing to solve")
	}
	m.solver = ladder.New(len(m.choices))
	m.different = make([][]membership, len(m.squares))
	m.addValues()
	// Tables need to know which of their squares differ.
	for i := range r.fixed {
		if r.fixed[i].Form == DifferentRule {
			m.addDifferent(&r.fixed[i])
		}
	}
	for i := range r.fixed {
		m.addStatement(&r.fixed[i])
	}
	return m, m.listPlaces()
}

func (m *model) add(rule ladder.Rule, from origin) {
	m.solver.Add(rule)
	m.origins = append(m.origins, from)
}

func count(choices []ladder.Choice, counts []int, family int) ladder.Rule {
	return ladder.Rule{Kind: ladder.CountRule, Choices: choices, Numbers: counts, Family: family}
}

// ownCount is a count that the author stated. The counts behind values are not blockable,
// since in a Latin square or a Sudoku that would only repeat the second rung.
func ownCount(choices []ladder.Choice, counts []int, family int) ladder.Rule {
	rule := count(choices, counts, family)
	rule.Blockable = true
	return rule
}

// family returns the number of the family that the rules of a kind belong to.
func (m *model) family(kind string) int {
	if m.families[kind] == 0 {
		m.families[kind] = squareFamily + 1 + len(m.families)
	}
	return m.families[kind]
}

func (m *model) addValues() {
	for i, has := range m.squares {
		if has.hasValues {
			squares := []Square{m.square(i)}
			rule := &Rule{Name: Name{At: squares[0]}, Form: OneValueRule, Squares: squares}
			m.add(count(m.allValues(squares), exactlyOne, squareFamily), origin{Rule: rule, obvious: true})
		}
	}
}

func (m *model) addStatement(s *statement) {
	switch s.Form {
	case CountRule:
		rule := ownCount(m.numbers(s.Choices), s.Numbers, m.family(s.Name.Kind))
		m.add(rule, origin{Rule: &s.Rule, obvious: rule.AtMostOne()})
	case TableRule:
		p := m.tablePlace(s)
		m.add(p.tableRule(p.differing.table(len(s.Squares), m.values, s.combinations)), origin{Rule: &s.Rule})
	case LoopRule:
		m.addLoop(s)
	}
}

// addDifferent adds a count for each value. With as many squares as values, each value
// must be there once. With fewer squares, it may be missing.
func (m *model) addDifferent(s *statement) {
	counts := atMostOne
	if len(s.Squares) == m.values {
		counts = exactlyOne
	}
	for i, square := range s.Squares {
		in := &m.different[m.index(square)]
		*in = append(*in, membership{firstRule: int32(len(m.origins)), place: i})
	}
	family := m.family(s.Name.Kind)
	for value := 1; value <= m.values; value++ {
		choices := make([]ladder.Choice, len(s.Squares))
		for i, square := range s.Squares {
			choices[i] = m.number(Choice{Square: square, Value: value})
		}
		m.add(count(choices, counts, family), origin{Rule: &s.Rule, value: value, obvious: true})
	}
}

// addLoop adds the loop itself, and a count for each point where sides meet.
func (m *model) addLoop(s *statement) {
	var sides []ladder.Choice
	var edges [][2]int32
	for number, c := range m.choices {
		if c.Side != NoSide {
			sides = append(sides, ladder.Choice(number))
			edges = append(edges, m.endsOf(c))
		}
	}
	graph := ladder.NewGraph((m.rows+1)*(m.cols+1), edges)
	m.add(ladder.Rule{Kind: ladder.LoopRule, Choices: sides, Graph: graph}, origin{Rule: &s.Rule})

	for point, edges := range graph.At {
		choices := make([]ladder.Choice, len(edges))
		for i, edge := range edges {
			choices[i] = sides[edge]
		}
		name := s.Name
		name.At = Square{point / (m.cols + 1), point % (m.cols + 1)}
		rule := &Rule{Name: name, Form: PointRule, Squares: m.rules.Block(name.At.Row-1, name.At.Col-1, 2, 2)}
		m.add(count(choices, noneOrTwo, 0), origin{Rule: rule, obvious: true})
	}
}

// endsOf returns the two points that a side joins. Points are numbered row by row.
func (m *model) endsOf(side Choice) [2]int32 {
	right, down := int32(1), int32(m.cols+1)
	corner := int32(side.Row)*down + int32(side.Col)
	switch side.Side {
	case Top:
		return [2]int32{corner, corner + right}
	case Left:
		return [2]int32{corner, corner + down}
	case Right:
		return [2]int32{corner + right, corner + right + down}
	}
	return [2]int32{corner + down, corner + down + right}
}
