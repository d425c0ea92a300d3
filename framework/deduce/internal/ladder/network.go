package ladder

import "iter"

// A network holds the rules, and for each choice the rules that it is in. Rules
// come and go like plates on a stack, which is how the dealer tries out clues.
type network struct {
	rules []Rule
	heads []head
	// places lists, for each choice, where it stands in each of its rules.
	places [][]place
	// tables lists the table rules.
	tables []int32

	// The second and third rungs work out how the rules meet when they first
	// need to know. The first linked rules have their overlaps listed.
	overlaps []overlap
	linked   int
	grids    []grid
	hasGrids bool
}

// A head is what the innermost loop needs of a rule, kept apart so that many fit
// in the processor's cache.
type head struct {
	// allowed has a bit for each count that a small count allows.
	allowed uint64
	// word is the first of the rule's words in the state.
	word int32
	// table is a table rule's place in tables.
	table int32
	small bool
	// A blockable rule is a count that the choices of blocking rules may block.
	blockable, blocking bool
}

// A place is the bit of the state that stands for a choice within one rule.
type place struct {
	bit        uint64
	rule, word int32
}

func newNetwork(choices int) *network {
	const usualRules = 8
	n := &network{
		rules:  make([]Rule, 0, choices),
		heads:  make([]head, 0, choices),
		places: make([][]place, choices),
	}
	room := make([]place, choices*usualRules)
	for c := range n.places {
		n.places[c] = room[c*usualRules : c*usualRules : (c+1)*usualRules]
	}
	return n
}

// Choices returns how many choices there are.
func (n *network) Choices() int { return len(n.places) }

// Rule returns the rule with a number. Rules are numbered in the order of adding.
func (n *network) Rule(rule int32) *Rule { return &n.rules[rule] }

// RulesOf yields the numbers of the rules that a choice is in.
func (n *network) RulesOf(c Choice) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for _, p := range n.places[c] {
			if !yield(p.rule) {
				return
			}
		}
	}
}

// IsIn reports whether a choice is in a rule.
func (n *network) IsIn(c Choice, rule int32) bool {
	for _, p := range n.places[c] {
		if p.rule == rule {
			return true
		}
	}
	return false
}

// Add adds a rule, and returns its number. A puzzle may have one loop rule at most.
func (s *Solver) Add(rule Rule) int32 {
	number := int32(len(s.rules))
	h := head{word: int32(len(s.words)), table: int32(len(s.tables)), small: rule.isSmallCount()}
	if h.small {
		h.blockable = rule.Blockable
		h.blocking = rule.Family != 0 && rule.AtMostOne()
		for _, count := range rule.Numbers {
			h.allowed |= 1 << count
		}
	}
	s.rules = append(s.rules, rule)
	s.heads = append(s.heads, h)

	size := rule.wordSize()
	for first := 0; first == 0 || first < len(rule.Choices); first += size {
		s.addWord(number, rule.Choices[first:min(first+size, len(rule.Choices))])
	}
	if number%64 == 0 {
		s.changed = append(s.changed, changes{})
	}
	s.changed[number/64][OneRule-1] |= 1 << (number % 64)
	if rule.Kind == TableRule {
		s.tables = append(s.tables, number)
		s.lastEmpty = append(s.lastEmpty, -1)
	}
	if rule.Kind == LoopRule {
		s.paths = newPaths(rule.Graph)
	}
	if rule.Family != 0 {
		s.hasGrids = false
	}
	return number
}

// addWord gives some choices of a rule a word in the state, filled in with what
// is known of them already.
func (s *Solver) addWord(rule int32, choices []Choice) {
	var w word
	for i, c := range choices {
		bit := uint64(1) << i
		s.places[c] = append(s.places[c], place{bit: bit, rule: rule, word: int32(len(s.words))})
		switch s.truth[c] {
		case open:
			w.open |= bit
		case isTrue:
			w.on |= bit
		}
	}
	s.words = append(s.words, w)
}

// truncate drops all rules but the first few.
func (n *network) truncate(keep int) {
	if keep == len(n.rules) {
		return
	}
	for r := keep; r < len(n.rules); r++ {
		for _, c := range n.rules[r].Choices {
			n.places[c] = n.places[c][:len(n.places[c])-1]
		}
		if n.rules[r].Kind == TableRule {
			n.tables = n.tables[:len(n.tables)-1]
		}
		if n.rules[r].Family != 0 {
			n.hasGrids = false
		}
	}
	n.rules = n.rules[:keep]
	n.heads = n.heads[:keep]
	n.linked = min(n.linked, keep)
	for len(n.overlaps) > 0 && int(n.overlaps[len(n.overlaps)-1].second) >= keep {
		n.overlaps = n.overlaps[:len(n.overlaps)-1]
	}
}
