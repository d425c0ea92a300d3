package framework

import "context"

// Objector is a [Game] that can say why it takes no move.
type Objector interface {
	// Objection returns a line on a move that Play has just refused, or "". The context
	// carries the player's language, for package words.
	Objection(context.Context, Move) string
}
