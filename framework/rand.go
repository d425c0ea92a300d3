package framework

import "math/bits"

// Rand is a random source that gives the same numbers on every platform and in
// every release.
//
// It is SplitMix64, and frozen: game N must stay the same board for ever.
type Rand struct{ state uint64 }

// Rand returns a source seeded by the game number and by salt. Pass whatever
// else should lead to an unrelated game, such as the size of the board.
func (s Setup) Rand(salt ...int) *Rand {
	r := &Rand{state: uint64(s.Number)}
	if s.Board != "" {
		r.state = 0 // A level is the same game wherever it stands in its pack.
	}
	r.state = r.next()
	for _, n := range salt {
		r.state ^= uint64(n)
		r.state = r.next()
	}
	return r
}

// IntN returns a number from 0 to n-1, each equally likely. It panics unless n
// is positive.
func (r *Rand) IntN(n int) int {
	if n <= 0 {
		panic("framework: Rand.IntN needs a positive bound")
	}
	bound := uint64(n)
	for {
		// The high word is the result. Rejecting the lowest few low words
		// leaves every result the same number of ways to come up.
		high, low := bits.Mul64(r.next(), bound)
		if low >= bound || low >= -bound%bound {
			return int(high)
		}
	}
}

func (r *Rand) next() uint64 {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
