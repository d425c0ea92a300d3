package deduce

import (
	"fmt"
	"sync"

	"example.com/gridgame/framework/deduce/internal/ladder"
)

// mostCombinations is the most combinations that a measure is ever tried on. It is
// enough for six squares with nine values, or for nine such squares that all differ.
const mostCombinations = 600_000

// A Measure makes a number of the values of some squares, such as their sum, or how
// many towers are seen along them. The engine turns a clue with that number into a
// table, by trying the measure once on every combination of values.
//
// A measure remembers its tables, so keep it from one deal to the next. Many
// goroutines may use it.
type Measure struct {
	of func(values []int) (int, bool)

	mutex sync.Mutex
	// sorted holds the combinations that give each number.
	sorted map[combinationSet]map[int][]uint8
	tables map[tableKey]*ladder.Table
}

// A combinationSet stands for all the combinations of values in some squares.
type combinationSet struct {
	squares, values int
	allDiffer       bool
}

type tableKey struct {
	combinationSet
	differing differing
	number    int
}

// NewMeasure returns the measure that a function works out. The function returns false
// for values that have no number, as 2 and 3 have no whole quotient. It must always
// give the same answer for the same values, and must not keep or change the slice.
func NewMeasure(of func(values []int) (number int, ok bool)) *Measure {
	return &Measure{
		of:     of,
		sorted: map[combinationSet]map[int][]uint8{},
		tables: map[tableKey]*ladder.Table{},
	}
}

// number calls the measure's function, which is never called twice at once.
func (m *Measure) number(values []int) (int, bool) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.of(values)
}

// table returns the combinations of a set that give a number, and in which the right
// squares differ.
func (m *Measure) table(set combinationSet, differing differing, number int) *ladder.Table {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	key := tableKey{set, differing, number}
	if m.tables[key] == nil {
		m.tables[key] = differing.table(set.squares, set.values, m.sortOnce(set)[number])
	}
	return m.tables[key]
}

// byNumber returns the combinations of a set that give each number. They never change.
func (m *Measure) byNumber(set combinationSet) map[int][]uint8 {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.sortOnce(set)
}

// sortOnce is byNumber for a caller that holds the mutex.
func (m *Measure) sortOnce(set combinationSet) map[int][]uint8 {
	if m.sorted[set] == nil {
		m.sorted[set] = m.sort(set)
	}
	return m.sorted[set]
}

// sort tries the measure on every combination of a set.
func (m *Measure) sort(set combinationSet) map[int][]uint8 {
	sorted := map[int][]uint8{}
	values, bytes := make([]int, set.squares), make([]uint8, set.squares)
	var fill func(square int, used uint64)
	fill = func(square int, used uint64) {
		if square == set.squares {
			if number, ok := m.of(values); ok {
				sorted[number] = append(sorted[number], bytes...)
			}
			return
		}
		for value := range set.values {
			if !set.allDiffer || used>>value&1 == 0 {
				values[square], bytes[square] = value+1, uint8(value)
				fill(square+1, used|1<<value)
			}
		}
	}
	fill(0, 0)
	return sorted
}

// check returns an error if the set has too many combinations to try.
func (set combinationSet) check() error {
	count, values := 1, set.values
	for range set.squares {
		count *= values
		if count > mostCombinations {
			return fmt.Errorf("%d squares with %d values have more than %d combinations: use fewer squares", set.squares, set.values, mostCombinations)
		}
		if set.allDiffer {
			values--
		}
	}
	return nil
}

// differing lists the pairs of a table's squares that must hold different values, as
// two bytes for each pair. It is a string so that it can be part of a map's key.
type differing string

// table returns the table of those combinations in which the pairs differ.
func (d differing) table(squares, values int, combinations []uint8) *ladder.Table {
	kept := make([]uint8, 0, len(combinations))
	for ; len(combinations) > 0; combinations = combinations[squares:] {
		if d.allows(combinations[:squares]) {
			kept = append(kept, combinations[:squares]...)
		}
	}
	return ladder.NewTable(squares, values, kept)
}

func (d differing) allows(combination []uint8) bool {
	for i := 0; i < len(d); i += 2 {
		if combination[d[i]] == combination[d[i+1]] {
			return false
		}
	}
	return true
}
