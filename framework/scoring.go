package framework

import "time"

// Scoring says which games may be saved as scores, and how they rank. The zero
// value saves solved games, fastest first, in one table for each combination of
// options.
type Scoring struct {
	// Saves reports whether a game that ended in this state may be saved.
	Saves func(State) bool
	// Compare is negative when a ranks above b, and zero when they tie.
	Compare func(a, b Result) int
	// Setting returns those of the options that set scores and statistics
	// apart. By default those are all in the built-in preferences.ini.
	//
	// Unless the plugin has BoardFormats, which tell boards apart by their content,
	// keep every option that changes the board: a game with the same number and
	// setting as an earlier one counts as a repeat.
	Setting func(Options) Options
}

// Result is how a game came out.
type Result struct {
	State State
	Score int
	Time  time.Duration
}
