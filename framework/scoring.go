package framework

import "time"

// Scoring says which games may be saved as scores, and how they rank. The zero
// value saves solved games, fastest first, in one table for each combination of
// options.
type Scoring struct {
	// Ranking says what makes one game better than another.
	Ranking Ranking
	// Compare, if set, replaces the order by time or by score. It is negative when a ranks
	// above b, and zero when they tie. Under [ByMoves] it only breaks ties.
	Compare func(a, b Result) int
	// Saves reports whether a game that ended in this state may be saved.
	Saves func(State) bool
	// Setting returns those of the options that set scores and statistics
	// apart. By default those are all in the built-in preferences.ini.
	//
	// Unless the plugin has BoardFormats, which tell boards apart by their content,
	// keep every option that changes the board: a game with the same number and
	// setting as an earlier one counts as a repeat.
	Setting func(Options) Options
	// ByBoard gives each numbered game a table of its own. Playing a board again to do
	// better is then no repeat.
	ByBoard bool
	// FreeUndo is for a puzzle. Undo and Restart then do not mark a game as aided.
	FreeUndo bool

	// Metrics describes the figures of a game, in the order that they are shown.
	Metrics []Metric
	// Measure returns those figures that can be told of a game that has ended.
	Measure func(Game, Effort) []Measurement
}

// Ranking is what makes one game better than another. Time breaks a tie.
type Ranking uint8

// The rankings.
const (
	// ByTime puts the fastest game first.
	ByTime Ranking = iota
	// ByScore puts the game with the most points first.
	ByScore
	// ByMoves puts the game with the fewest moves first.
	ByMoves
)

// Result is how a game came out.
type Result struct {
	State State
	Score int
	Time  time.Duration
}
