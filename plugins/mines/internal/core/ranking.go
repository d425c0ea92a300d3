package core

import (
	"math"
	"math/bits"
	"slices"
)

// ranking is a list of values that knows the first of its highest. It is a binary tree with
// the root at 1 and the values as leaves, and each node holds the highest below it.
type ranking []int8

// newRanking returns a list in which every value is the lowest there is.
func newRanking(length int) ranking {
	return slices.Repeat(ranking{math.MinInt8}, 2<<bits.Len(uint(length)))
}

func (r ranking) at(index int) int8 { return r[len(r)/2+index] }

func (r ranking) set(index int, value int8) {
	for node := len(r)/2 + index; node > 0 && r[node] != value; node /= 2 {
		r[node] = value
		value = max(value, r[node^1])
	}
}

func (r ranking) best() (index int, value int8) {
	node := 1
	for node < len(r)/2 {
		node *= 2
		if r[node] != r[1] {
			node++
		}
	}
	return node - len(r)/2, r[1]
}
