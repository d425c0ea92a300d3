package framework

import (
	"math"
	"slices"
	"testing"
)

func draws(r *Rand, count, bound int) []int {
	numbers := make([]int, count)
	for i := range numbers {
		numbers[i] = r.IntN(bound)
	}
	return numbers
}

func TestRandIsSplitMix64(t *testing.T) {
	var r Rand
	for _, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if got := r.next(); got != want {
			t.Errorf("got %#x, want %#x", got, want)
		}
	}
}

func TestRandIsFrozen(t *testing.T) {
	for _, c := range []struct {
		number int
		salt   []int
		bound  int
		want   []int
	}{
		{1, nil, 100, []int{36, 94, 4, 77, 21, 77, 62, 24}},
		{42, []int{30, 16, 99}, 480, []int{217, 467, 60, 459, 47, 423, 461, 104}},
		{5000, []int{-1}, 2147483647, []int{26963967, 9328791, 515469358}},
	} {
		if got := draws(Setup{Number: c.number}.Rand(c.salt...), len(c.want), c.bound); !slices.Equal(got, c.want) {
			t.Errorf("game %d with salt %v draws %v, want %v", c.number, c.salt, got, c.want)
		}
	}
}

func TestRandDiffersByNumberAndSalt(t *testing.T) {
	seen := map[[2]int]bool{}
	for number := range 50 {
		for _, salt := range [][]int{nil, {0}, {0, 0}, {1}, {1, 2}, {2, 1}, {-1}} {
			first := [2]int(draws(Setup{Number: number}.Rand(salt...), 2, math.MaxInt32))
			if seen[first] {
				t.Errorf("game %d with salt %v repeats another", number, salt)
			}
			seen[first] = true
		}
	}
}

func TestIntNIsEven(t *testing.T) {
	// On 64 bits, three words in eight fall on a multiple of 3 under the second
	// bound unless some are rejected.
	for _, bound := range []int{3, (math.MaxInt/4 + 1) * 3} {
		const each = 10_000
		var counts [3]int
		for _, n := range draws(Setup{Number: 1}.Rand(), 3*each, bound) {
			counts[n%3]++
		}
		if slices.Min(counts[:]) < each*0.97 || slices.Max(counts[:]) > each*1.03 {
			t.Errorf("below %d, the remainders by 3 came up %v times", bound, counts)
		}
	}
}

func TestIntNNeedsAPositiveBound(t *testing.T) {
	for _, bound := range []int{0, -1} {
		wantPanic(t, "positive bound", func() { Setup{}.Rand().IntN(bound) })
	}
}
