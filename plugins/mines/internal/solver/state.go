package solver

import "math/bits"

// slots is how many rules may be open at once.
const slots = 48

// state holds, in four bits a slot, how many mines each open rule still needs.
// Layouts that reach the same state have the same ways to go on, so they are
// counted together.
type state [slots / 16]uint64

func (s *state) need(slot int) int { return int(s[slot>>4] >> (slot & 15 * 4) & 15) }

// raise adds n to a slot.
func (s *state) raise(slot, n int) { s[slot>>4] += uint64(n) << (slot & 15 * 4) }

// plus adds two states slot by slot.
func (s state) plus(t state) state { return state{s[0] + t[0], s[1] + t[1], s[2] + t[2]} }

// minus takes t away n times, slot by slot. No slot may go below zero.
func (s state) minus(t state, n int) state {
	return state{s[0] - uint64(n)*t[0], s[1] - uint64(n)*t[1], s[2] - uint64(n)*t[2]}
}

func (s *state) hash() uint64 {
	return s[0]*0x9e3779b97f4a7c15 + s[1]*0xbf58476d1ce4e5b9 + s[2]*0x94d049bb133111eb
}

// stateTable numbers the states of one layer after another. Most layers have a
// handful, for which a map is several times slower.
type stateTable struct {
	previous []state
	current  []state
	buckets  []int32 // a place in current plus one, or 0
	shift    int
}

// nextLayer makes the current states the previous ones, and prepares for at most
// so many new ones.
func (t *stateTable) nextLayer(most int) {
	t.previous, t.current = t.current, t.previous[:0]
	sizeBits := bits.Len(uint(most)) + 1
	t.shift = 64 - sizeBits
	if size := 1 << sizeBits; size > cap(t.buckets) {
		t.buckets = make([]int32, size)
	} else {
		t.buckets = t.buckets[:size]
		clear(t.buckets)
	}
}

// number returns a state's place in the current layer, which it joins if new.
func (t *stateTable) number(s state) int32 {
	for i := int(s.hash() >> t.shift); ; i = (i + 1) & (len(t.buckets) - 1) {
		if t.buckets[i] == 0 {
			t.current = append(t.current, s)
			t.buckets[i] = int32(len(t.current))
			return t.buckets[i] - 1
		}
		if o := &t.current[t.buckets[i]-1]; o[0] == s[0] && o[1] == s[1] && o[2] == s[2] {
			return t.buckets[i] - 1
		}
	}
}
