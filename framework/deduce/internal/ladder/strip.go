package ladder

import "math/bits"

// A strip is a number of 128 bits, which has one for each square of a line.
type strip struct {
	low, high uint64
}

func stripAt(bit int) strip { return strip{low: 1}.up(bit) }

func (a strip) and(b strip) strip { return strip{a.low & b.low, a.high & b.high} }
func (a strip) or(b strip) strip  { return strip{a.low | b.low, a.high | b.high} }
func (a strip) not() strip        { return strip{^a.low, ^a.high} }
func (a strip) isEmpty() bool     { return a.low|a.high == 0 }

// up moves every bit towards the end of the line.
func (a strip) up(by int) strip {
	if by >= 64 {
		return strip{0, a.low << (by & 63)}
	}
	return strip{a.low << (by & 63), a.high<<(by&63) | a.low>>1>>(^by&63)}
}

// down moves every bit towards the start of the line.
func (a strip) down(by int) strip {
	if by >= 64 {
		return strip{a.high >> (by & 63), 0}
	}
	return strip{a.low>>(by&63) | a.high<<1<<(^by&63), a.high >> (by & 63)}
}

// first returns the lowest bit of a strip that is not empty.
func (a strip) first() int {
	if a.low != 0 {
		return bits.TrailingZeros64(a.low)
	}
	return 64 + bits.TrailingZeros64(a.high)
}

// last returns the highest bit of a strip that is not empty.
func (a strip) last() int {
	if a.high != 0 {
		return 63 + bits.Len64(a.high)
	}
	return bits.Len64(a.low) - 1
}

// slideUp adds every bit that can be reached from a bit of a by steps upwards,
// where a step may start only on a bit of from. The carry of an addition does it.
func (a strip) slideUp(from strip) strip {
	low, carry := bits.Add64(a.low&from.low, from.low, 0)
	high, _ := bits.Add64(a.high&from.high, from.high, carry)
	return a.or(strip{low ^ from.low, high ^ from.high})
}

// slideDown adds every bit that can be reached from a bit of a by steps downwards,
// where a step may end only on a bit of onto.
func (a strip) slideDown(onto strip) strip {
	for by := 1; ; by *= 2 {
		further := a.or(a.down(by).and(onto))
		if further == a {
			return a
		}
		a = further
		onto = onto.and(onto.down(by))
	}
}

// starts returns the bits at which a run of so many bits of a begins.
func (a strip) starts(length int) strip {
	for have := 1; have < length; {
		by := min(have, length-have)
		a = a.and(a.down(by))
		have += by
	}
	return a
}

// stretch turns every bit into a run of so many bits that begins there.
func (a strip) stretch(length int) strip {
	for have := 1; have < length; {
		by := min(have, length-have)
		a = a.or(a.up(by))
		have += by
	}
	return a
}
