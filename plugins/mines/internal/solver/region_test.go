package solver

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// onBoard returns a region's layouts in order with a bit for each square of the
// board, and the bits of the region's squares.
func onBoard(r Region) (layouts []uint64, squares uint64) {
	layouts = make([]uint64, len(r.Layouts))
	for bit, square := range r.Squares {
		squares |= 1 << square
		for i, layout := range r.Layouts {
			layouts[i] |= layout >> bit & 1 << square
		}
	}
	slices.Sort(layouts)
	return layouts, squares
}

func within(layouts []uint64, squares uint64) (cut []uint64) {
	for _, layout := range layouts {
		cut = append(cut, layout&squares)
	}
	slices.Sort(cut)
	return cut
}

func TestRegionsAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	islands := 0
	for range 2000 {
		p := small(random)
		e, all := explorer(t, p, maxSteps), bruteForce(p)
		if _, ok := e.Remainder(len(all) - 1); ok {
			t.Fatalf("%v: got a remainder of fewer than its %d layouts", p, len(all))
		}
		remainder, _ := e.Remainder(len(all))
		if got, squares := onBoard(remainder); !slices.Equal(got, within(all, squares)) {
			t.Fatalf("%v: got the remainder %b, want %b", p, got, within(all, squares))
		}
		for island := range e.Islands(len(all)) {
			islands++
			if got, squares := onBoard(island); !slices.Equal(got, slices.Compact(within(all, squares))) {
				t.Fatalf("%v: got the island %b, want those of %b", p, got, within(all, squares))
			}
		}
	}
	if islands < 100 {
		t.Errorf("there were only %d islands: want enough to test them", islands)
	}
}

func TestSubsetsReachTheTopBit(t *testing.T) {
	for _, c := range []struct{ k, want int }{{0, 1}, {1, 64}, {2, 2016}, {63, 64}, {64, 1}} {
		if got := len(subsets(64, c.k)); got != c.want {
			t.Errorf("got %d subsets of %d bits, want %d", got, c.k, c.want)
		}
	}
}
