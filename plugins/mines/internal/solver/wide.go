package solver

import "math"

// wide is a count of layouts: frac × radix^exp. It has the precision of a
// float64 and no limit to its range. Counts are only added and multiplied, so a
// wide is zero if and only if there is no layout, and certainty is exact.
type wide struct {
	frac float64 // 0, or from 1 up to radix
	exp  int
}

const (
	radixBits = 500
	// radix is so large that most counts keep an exp of 0, and so small that the
	// product of two fracs is still a float64.
	radix = 1 << radixBits
)

// The bounds of a probability that is not certain.
const (
	justAboveZero = 0x1p-1022
	justBelowOne  = 1 - 0x1p-53
)

// whole returns a small count as a wide.
func whole(n int) wide { return wide{frac: float64(n)} }

func (w wide) isZero() bool { return w.frac == 0 }

func (w wide) exceeds(n int) bool { return w.exp > 0 || w.exp == 0 && w.frac > float64(n) }

// normal brings a frac that is at most one step out of its range back into it.
func normal(frac float64, exp int) wide {
	switch {
	case frac >= radix:
		return wide{frac / radix, exp + 1}
	case frac >= 1:
		return wide{frac, exp}
	case frac == 0:
		return wide{}
	}
	return wide{frac * radix, exp - 1}
}

func (w wide) times(v wide) wide { return normal(w.frac*v.frac, w.exp+v.exp) }

// scaled returns w × num/den.
func (w wide) scaled(num, den int) wide {
	return normal(w.frac*float64(num)/float64(den), w.exp)
}

func (w wide) plus(v wide) wide {
	if w.exp < v.exp {
		w, v = v, w
	}
	switch w.exp - v.exp {
	case 0:
		return normal(w.frac+v.frac, w.exp)
	case 1:
		return normal(w.frac+v.frac/radix, w.exp)
	}
	return w
}

// over returns w/v, which may overflow or underflow.
func (w wide) over(v wide) float64 {
	if w.exp == v.exp {
		return w.frac / v.frac
	}
	return math.Ldexp(w.frac/v.frac, radixBits*(w.exp-v.exp))
}

// share returns mined/(mined+safe), which is 0 or 1 only if one of them is zero.
func share(mined, safe wide) float64 {
	switch {
	case mined.isZero():
		return 0
	case safe.isZero():
		return 1
	}
	return min(max(mined.over(mined.plus(safe)), justAboveZero), justBelowOne)
}

// addScaled adds factor × src[i] to each dst[i].
func addScaled(dst, src []wide, factor wide) {
	dst = dst[:len(src)]
	for i, w := range src {
		if sum := dst[i].frac + w.frac*factor.frac; dst[i].exp == w.exp+factor.exp && sum < radix {
			dst[i].frac = sum
		} else {
			dst[i] = dst[i].plus(w.times(factor))
		}
	}
}

// dot returns the sum of a[i] × b[i] over the length of b.
func dot(a, b []wide) wide {
	a = a[:len(b)]
	var total wide
	for i, w := range b {
		if sum := total.frac + a[i].frac*w.frac; total.exp == a[i].exp+w.exp && sum < radix {
			total.frac = sum
		} else {
			total = total.plus(a[i].times(w))
		}
	}
	return total
}

// choose returns the number of ways to pick k of n things, for k from 0 to n.
func choose(n, k int) wide {
	ways := whole(1)
	for i := range min(k, n-k) {
		ways = ways.scaled(n-i, i+1)
	}
	return ways
}
