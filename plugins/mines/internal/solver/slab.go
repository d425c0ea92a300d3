package solver

// slab hands out short slices from a few long ones. A position needs hundreds,
// and allocating each would cost more than the counting.
type slab[T any] struct {
	chunk []T
	used  int
}

const (
	firstChunk = 16
	lastChunk  = 1 << 14
)

// take returns n zero values. Appending to them never touches another's.
func (s *slab[T]) take(n int) []T {
	if s.used+n > len(s.chunk) {
		s.chunk = make([]T, max(n, firstChunk, min(3*len(s.chunk), lastChunk)))
		s.used = 0
	}
	s.used += n
	return s.chunk[s.used-n : s.used : s.used]
}

// empty returns a slice with no values and room for n.
func (s *slab[T]) empty(n int) []T { return s.take(n)[:0] }

// one returns a pointer to a zero value.
func (s *slab[T]) one() *T { return &s.take(1)[0] }

// reuse takes back all that was handed out.
func (s *slab[T]) reuse() {
	clear(s.chunk[:s.used])
	s.used = 0
}
