package solver

import (
	"slices"
	"testing"
)

func TestSlabSlicesAreZeroAndApart(t *testing.T) {
	var s slab[int]
	for range 2 {
		first, second := s.empty(1), s.take(2)
		first = append(first, 7, 7, 7)
		if !slices.Equal(second, []int{0, 0}) {
			t.Errorf("got %v beside %v, want zeros", second, first)
		}
		second[0] = 9
		s.reuse()
	}
}
