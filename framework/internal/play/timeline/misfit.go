package timeline

import (
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/move"
)

// Misfit is a move of a log that the game does not take.
type Misfit struct {
	// Fitting is how many moves came before it.
	Fitting int
	Entry   move.Entry
	Cause   error
}

// Text names the move, and says what is wrong with it.
func (m *Misfit) Text() messages.Text {
	return messages.New("move.in-log").Int("Number", m.Fitting+1).Quote("Move", m.Entry.String()).Because(m.Cause)
}

// Error returns Text in English.
func (m *Misfit) Error() string { return m.Text().Error() }

// Unwrap returns the cause.
func (m *Misfit) Unwrap() error { return m.Cause }
