package guess

import (
	"math/bits"
	"slices"

	"example.com/gridgame/plugins/mines/internal/solver"
)

// search finds perfect play in a region by trying every guess and every number
// that it may show. A position is the list of layouts that still fit, and its
// value is how many of them perfect play wins.
//
// Its methods take opened, the bits of the squares that have told all they can,
// and floor, the value to beat. A result above floor is exact. Any other says only
// that floor cannot be beaten.
type search struct {
	around []uint64 // for each square, the bits of its neighbours
	known  map[uint64]bound
	stack  []uint64
	steps  int // below zero, the results mean nothing
}

// bound is the value of a position, or a value that it does not exceed.
type bound struct {
	wins  int32
	exact bool
}

// wins returns the value of a position.
func (s *search) wins(layouts []uint64, opened uint64, floor int) int {
	if len(layouts) <= max(floor, 1) {
		return len(layouts)
	}
	s.steps -= len(layouts)
	if s.steps < 0 {
		return 0
	}
	some, every := uint64(0), ^uint64(0)
	for _, layout := range layouts {
		some, every = some|layout, every&layout
	}
	for safe := (1<<len(s.around) - 1) &^ some &^ opened; safe != 0; safe &= safe - 1 {
		bit := bits.TrailingZeros64(safe)
		opened |= 1 << bit
		if s.around[bit]&some&^every == 0 {
			continue
		}
		if wins, tells := s.open(layouts, bit, opened, floor); tells {
			return wins
		}
	}
	if len(layouts) == 2 {
		return 1
	}
	key := fingerprint(layouts)
	if b, ok := s.known[key]; ok && (b.exact || int(b.wins) <= floor) {
		return int(b.wins)
	}
	_, wins := s.guess(layouts, opened, floor)
	s.known[key] = bound{int32(wins), wins > floor}
	return wins
}

// guess returns the best square of a position in which nothing safe is left to
// open, and the position's value.
func (s *search) guess(layouts []uint64, opened uint64, floor int) (best, most int) {
	const bitsOfSquare = 6
	var mined [solver.MaxRegion]int
	for _, layout := range layouts {
		for ; layout != 0; layout &= layout - 1 {
			mined[bits.TrailingZeros64(layout)]++
		}
	}
	s.steps -= 2*len(layouts) + len(s.around)
	// Each choice is a count of mines above a square, so that they sort by safety.
	choices := make([]int, 0, solver.MaxRegion)
	most = max(floor, 1)
	for bit, mines := range mined[:len(s.around)] {
		if mines > 0 && len(layouts)-mines >= most {
			choices = append(choices, mines<<bitsOfSquare|bit)
		}
	}
	slices.Sort(choices)
	for i, choice := range choices {
		bit, mines := choice&(1<<bitsOfSquare-1), choice>>bitsOfSquare
		if i == 0 {
			best = bit
		}
		if len(layouts)-mines <= most || s.steps < 0 {
			break
		}
		// A square that tells nothing is as well opened later.
		if wins, tells := s.open(layouts, bit, opened|1<<bit, most); tells && wins > most {
			best, most = bit, wins
		}
	}
	return best, most
}

// open returns the value of opening a square, if it may show more than one number.
func (s *search) open(layouts []uint64, bit int, opened uint64, floor int) (wins int, tells bool) {
	s.steps -= len(layouts)
	around := s.around[bit]
	var counts, ends [9]int
	for _, layout := range layouts {
		if layout>>bit&1 == 0 {
			counts[bits.OnesCount64(layout&around)]++
		}
	}
	for clue, count := range counts {
		ends[clue] = wins
		wins += count
	}
	if slices.Contains(counts[:], wins) {
		return 0, false
	}
	base := len(s.stack)
	s.stack = slices.Grow(s.stack, wins)[:base+wins]
	byClue := s.stack[base:]
	for _, layout := range layouts {
		if layout>>bit&1 == 0 {
			clue := bits.OnesCount64(layout & around)
			byClue[ends[clue]] = layout
			ends[clue]++
		}
	}
	// Begin by hoping to win them all, and take off the losses number by number.
	for clue, count := range counts {
		if count > 1 && wins > floor {
			others := wins - count
			wins = others + s.wins(byClue[ends[clue]-count:ends[clue]], opened, floor-others)
		}
	}
	s.stack = s.stack[:base]
	return wins, true
}

// fingerprint returns a hash of a set of layouts.
func fingerprint(layouts []uint64) (sum uint64) {
	for _, layout := range layouts {
		high, low := bits.Mul64(layout^0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9)
		high, low = bits.Mul64(high^low, 0x94d049bb133111eb)
		sum += high ^ low
	}
	return sum
}
