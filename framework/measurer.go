package framework

import "time"

// Measurer is a [Game] with figures that say how well it was played.
type Measurer interface {
	// Measure returns a value for each of [Plugin.Metrics] that can be told, by its Key.
	Measure(Effort) map[string]float64
}

// Metric describes one of those figures.
type Metric struct {
	// Key names it in JSON, and Name everywhere else. A score is stored with the Name.
	Key, Name string
	// Decimals is how many are shown.
	Decimals int
	// Time makes it a number of seconds, which is shown as the clock is.
	Time bool
	// Shown puts it under a game that has ended, and Kept with the score. A Trend is kept
	// too, and Statistics plots it and takes the highest for the best. Any other is only
	// for the subcommand "inspect".
	Shown, Kept, Trend bool
}

// Effort is what a game has cost the player.
type Effort struct {
	Took  time.Duration
	Moves int
	// Clicks is zero where they were not counted.
	Clicks Clicks
}

// Clicks counts those of a game, wasted ones too. A key or a typed move counts as the click
// that it stands for.
type Clicks struct {
	// Double counts the middle button, and both others together.
	Left, Right, Double int
	// Effective counts those of all three that changed something.
	Effective int
}
