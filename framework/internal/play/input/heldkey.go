package input

import "time"

// A held key repeats first after a delay, and then quickly. These are above what systems set.
const (
	repeatDelay  = 750 * time.Millisecond
	repeatPeriod = 200 * time.Millisecond
)

// HeldKey tells the repeats of a held key from a fresh press, so that the key which ends a game
// does not go on into the question that follows. The zero HeldKey holds no key.
type HeldKey struct {
	key   Key
	until time.Time
}

// Press notes the key that made a move.
func (e *HeldKey) Press(key Key, now time.Time) { *e = HeldKey{key: key, until: now.Add(repeatDelay)} }

// Repeats reports whether a key is that one, still held.
func (e *HeldKey) Repeats(key Key, now time.Time) bool {
	if key != e.key || now.After(e.until) {
		*e = HeldKey{}
		return false
	}
	e.until = now.Add(repeatPeriod)
	return true
}
