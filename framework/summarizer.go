package framework

import "time"

// Summarizer is a [Game] with figures of its own to show beside a finished
// game's time and rank.
type Summarizer interface {
	// Summary returns the figures of a game that took so many moves and so long.
	Summary(moves int, took time.Duration) []Figure
}

// Figure is a named value, ready to show.
type Figure struct{ Name, Value string }
