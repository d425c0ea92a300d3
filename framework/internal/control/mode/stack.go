package mode

import "slices"

// Stack holds the open modes. The game is at the bottom, and the mode on top is in view. A review
// opens a replay over the game, and Try Again opens an exercise over that.
type Stack struct {
	modes   []Mode
	changed func(top Mode)
}

// NewStack returns an empty stack, whose first mode must be the game. It calls changed whenever
// another mode comes into view after that.
func NewStack(changed func(top Mode)) *Stack { return &Stack{changed: changed} }

// Top returns the mode in view.
func (s *Stack) Top() Mode { return s.modes[len(s.modes)-1] }

// AtGame reports whether the game is in view.
func (s *Stack) AtGame() bool { return len(s.modes) == 1 }

// Push opens a mode over the one in view.
func (s *Stack) Push(m Mode) {
	s.modes = append(s.modes, m)
	if !s.AtGame() {
		s.changed(m)
	}
}

// OpenOverGame opens a mode in place of all but the game.
func (s *Stack) OpenOverGame(m Mode) {
	s.BackToGame()
	s.Push(m)
}

// Back closes the mode in view, unless that is the game.
func (s *Stack) Back() { s.keep(max(len(s.modes)-1, 1)) }

// BackToGame closes all but the game.
func (s *Stack) BackToGame() { s.keep(1) }

// BackTo closes the modes above an open one.
func (s *Stack) BackTo(m Mode) { s.keep(slices.Index(s.modes, m) + 1) }

func (s *Stack) keep(count int) {
	if len(s.modes) <= count {
		return
	}
	closed := slices.Clone(s.modes[count:])
	s.modes = s.modes[:count]
	for _, m := range slices.Backward(closed) {
		m.Close()
	}
	s.changed(s.Top())
}

// Find returns the highest open mode of a type, or false.
func Find[M comparable](s *Stack) (found M, ok bool) {
	for _, m := range slices.Backward(s.modes) {
		found, ok = m.(M)
		if ok {
			break
		}
	}
	return found, ok
}

// OnTop reports whether the mode in view is of a type.
func OnTop[M Mode](s *Stack) bool {
	_, is := s.Top().(M)
	return is
}

// Subject returns the highest mode that is a whole game: the open replay, or else the game.
func (s *Stack) Subject() Recorded {
	subject, _ := Find[Recorded](s) // The game is always one.
	return subject
}
