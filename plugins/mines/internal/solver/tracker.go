package solver

import (
	"fmt"
	"slices"
)

// status is what is known of a square.
type status uint8

const (
	undecided status = iota
	knownSafe
	knownMine
	opened
)

// square is a square's status and, once it is open, what its number still asks.
type square struct {
	status status
	need   int8 // mines among the undecided neighbours
	room   int8 // undecided neighbours
}

// Tracker follows a game square by square, and takes every step that a single
// number proves. It spares a player a whole analysis after each move.
type Tracker struct {
	position Position
	squares  []square
	pending  []int // numbers that decide all their neighbours, or cannot be met
	safe     []int // proved safe, and not yet handed out

	workspace *workspace
}

// NewTracker starts from a copy of a position. It fails if single numbers show
// that the position is impossible.
func NewTracker(p Position) (*Tracker, error) {
	if p.Rows < 0 || p.Cols < 0 || len(p.Clues) != p.Squares() {
		return nil, fmt.Errorf("%w: %d squares do not make a %dx%d board", ErrImpossible, len(p.Clues), p.Cols, p.Rows)
	}
	p.Clues = slices.Clone(p.Clues)
	t := &Tracker{position: p, squares: make([]square, len(p.Clues)), workspace: newWorkspace(len(p.Clues))}
	for at, clue := range p.Clues {
		if clue != Closed {
			t.squares[at].status = opened
		}
	}
	for at, clue := range p.Clues {
		if clue == Closed {
			continue
		}
		t.read(at)
		if clue < 0 || clue > t.squares[at].room {
			return nil, p.clash(at)
		}
	}
	return t, t.propagate()
}

// Position returns the position so far, which the next Reveal changes.
func (t *Tracker) Position() Position { return t.position }

// Reveal records the number under a square that was closed.
func (t *Tracker) Reveal(at int, clue int8) error {
	t.position.Clues[at] = clue
	switch t.squares[at].status {
	case undecided:
		t.decide(at, knownSafe)
	case knownMine:
		return t.position.clash(at)
	}
	t.squares[at].status = opened
	t.read(at)
	return t.propagate()
}

// NextSafe returns a closed square that is known to be safe, each one once.
func (t *Tracker) NextSafe() (at int, ok bool) {
	for len(t.safe) > 0 {
		at, t.safe = t.safe[len(t.safe)-1], t.safe[:len(t.safe)-1]
		if t.squares[at].status == knownSafe {
			return at, true
		}
	}
	return 0, false
}

// Learn adds the certainties from an analysis of the position.
func (t *Tracker) Learn(a *Analysis) error {
	for at, p := range a.probabilities {
		switch {
		case t.squares[at].status != undecided:
		case p == 0:
			t.decide(at, knownSafe)
		case p == 1:
			t.decide(at, knownMine)
		}
	}
	return t.propagate()
}

// read works out what the number on an open square asks.
func (t *Tracker) read(at int) {
	var buf [8]int
	// A byte for each status keeps this loop, the hottest, free of branches.
	var counts uint32
	for _, n := range t.position.Neighbours(at, &buf) {
		counts += 1 << (8 * t.squares[n].status % 32)
	}
	s := &t.squares[at]
	s.need, s.room = t.position.Clues[at]-int8(counts>>(8*knownMine)), int8(counts>>(8*undecided))
	if s.isDecisive() {
		t.pending = append(t.pending, at)
	}
}

// isDecisive reports whether a number leaves its undecided neighbours no choice,
// or cannot be met.
func (s square) isDecisive() bool {
	return (s.need <= 0 || s.need >= s.room) && (s.need != 0 || s.room != 0)
}

func (t *Tracker) decide(at int, to status) {
	t.squares[at].status = to
	var mines int8
	if to == knownMine {
		mines = 1
	} else {
		t.safe = append(t.safe, at)
	}
	var buf [8]int
	for _, n := range t.position.Neighbours(at, &buf) {
		s := &t.squares[n]
		if s.status != opened {
			continue
		}
		wasPending := s.isDecisive()
		s.need -= mines
		s.room--
		if !wasPending && s.isDecisive() {
			t.pending = append(t.pending, n)
		}
	}
}

func (t *Tracker) propagate() error {
	var buf [8]int
	for len(t.pending) > 0 {
		at := t.pending[len(t.pending)-1]
		t.pending = t.pending[:len(t.pending)-1]
		s := t.squares[at]
		if s.need < 0 || s.need > s.room {
			return t.position.clash(at)
		}
		if s.room == 0 {
			continue
		}
		to := knownMine
		if s.need == 0 {
			to = knownSafe
		}
		for _, n := range t.position.Neighbours(at, &buf) {
			if t.squares[n].status == undecided {
				t.decide(n, to)
			}
		}
	}
	return nil
}
