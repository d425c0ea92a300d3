package framework

import "time"

// Metric describes a figure that says how well a game was played, such as clicks a second.
type Metric struct {
	// Key names it in JSON, and Name everywhere else. A score is stored with the Name.
	Key, Name string
	// Help is a sentence that explains it to a player who has never heard of it.
	Help string
	// Decimals is how many are shown.
	Decimals int
	// Time makes it a number of seconds, which is shown as the clock is.
	Time bool
	// Shown offers it to the player when a game has ended, and Kept stores it with the score.
	// A Trend is kept too, and Statistics plots it and takes the highest for the best. A metric
	// with none of the three is only for the subcommand "inspect".
	Shown, Kept, Trend bool
}

// Measurement is one figure of one game.
type Measurement struct {
	// Key is that of one of the [Scoring.Metrics], which says how to show the Value.
	Key   string
	Value float64
	// Text, if set, is shown in place of a value, with Key as its name. Such a figure needs
	// no metric, and is not stored.
	Text string
}

// Effort is what a game has cost the player.
type Effort struct {
	Took  time.Duration
	Moves int
	// Clicks is zero where they were not counted.
	Clicks Clicks
}

// Clicks counts the clicks of a game, wasted ones too. A key or a typed move counts as the
// click that it stands for.
type Clicks struct {
	// Double counts the middle button, and both others together.
	Left, Right, Double int
	// Effective counts those of all three that changed something.
	Effective int
}
