package core

import "slices"

// CanOpen reports whether a square is neither open nor flagged.
func (f *Field) CanOpen(square int) bool {
	return f.states[square] == CLOSED || f.states[square] == QUESTIONED
}

// Open opens a square. A mine loses the game, and an empty square opens its
// whole region.
func (f *Field) Open(square int) bool {
	if f.State() != PLAYING || !f.CanOpen(square) {
		return false
	}
	f.openAll([]int{square})
	return true
}

// Mark puts a flag on a closed square, or takes it off. With questions, a flag
// turns into a question mark before the square is plain again.
func (f *Field) Mark(square int, questions bool) bool {
	if f.State() != PLAYING {
		return false
	}
	switch f.states[square] {
	case OPEN:
		return false
	case CLOSED:
		f.states[square] = MARKED
		f.flags++
	case MARKED:
		f.states[square] = CLOSED
		if questions {
			f.states[square] = QUESTIONED
		}
		f.flags--
	case QUESTIONED:
		f.states[square] = CLOSED
	}
	return true
}

// FlagAround flags the closed neighbours of a number that needs a mine on each.
func (f *Field) FlagAround(square int) (changed bool) {
	var buf [8]int
	closed := slices.DeleteFunc(f.Neighbours(square, &buf), func(n int) bool { return f.states[n] == OPEN })
	if f.State() != PLAYING || f.states[square] != OPEN || len(closed) != int(f.tiles[square]) {
		return false
	}
	for _, n := range closed {
		if f.states[n] != MARKED {
			f.states[n], f.flags, changed = MARKED, f.flags+1, true
		}
	}
	return changed
}

// Show opens one safe square and no more, to set up a position.
func (f *Field) Show(square int) { f.reveal([]int{square}, nil) }

// Chord opens the other neighbours of a number whose flags are all placed.
func (f *Field) Chord(square int) bool {
	targets, ready := f.ChordTargets(square)
	if f.State() != PLAYING || !ready {
		return false
	}
	f.openAll(targets)
	return true
}

// ChordTargets returns the squares that a chord on an open square would open,
// and whether it has the flags to do so.
func (f *Field) ChordTargets(square int) (targets []int, ready bool) {
	if f.states[square] != OPEN {
		return nil, false
	}
	var buf [8]int
	var flags uint8
	for _, n := range f.Neighbours(square, &buf) {
		if f.CanOpen(n) {
			targets = append(targets, n)
		} else if f.states[n] == MARKED {
			flags++
		}
	}
	return targets, len(targets) > 0 && flags == f.tiles[square]
}

// openAll opens squares as one move. A move that loses opens nothing, so it
// earns no points.
func (f *Field) openAll(squares []int) {
	for _, square := range squares {
		if f.tiles[square] == mine {
			f.exploded = square
			return
		}
	}
	f.flood(squares)
	if f.Remaining() == 0 {
		f.flagMines()
	}
}

// flood opens safe squares, then spreads from the empty ones a ring at a time,
// which keeps its memory to the length of the ring. It leaves flags standing.
func (f *Field) flood(squares []int) {
	var buf [8]int
	var spare []int
	ring := f.reveal(squares, nil)
	for len(ring) > 0 {
		next := spare[:0]
		for _, square := range ring {
			next = f.reveal(f.Neighbours(square, &buf), next)
		}
		ring, spare = next, ring
	}
}

// reveal opens those of the squares that can be, and appends the empty ones to
// empty.
func (f *Field) reveal(squares, empty []int) []int {
	for _, square := range squares {
		if !f.CanOpen(square) {
			continue
		}
		f.states[square] = OPEN
		f.revealed++
		if f.tiles[square] == 0 {
			empty = append(empty, square)
		}
	}
	return empty
}

func (f *Field) flagMines() {
	for square, tile := range f.tiles {
		if tile == mine {
			f.states[square] = MARKED
		}
	}
	f.flags = f.mines
}
