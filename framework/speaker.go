package framework

import "context"

// Speaker is a [Game] with something to say to the player.
type Speaker interface {
	// Speak returns a line about the position or the last move, or "". The context
	// carries the player's language, for package words.
	Speak(context.Context) string
}
