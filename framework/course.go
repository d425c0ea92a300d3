package framework

import "context"

// Course is what a game has to teach, which needs a [Judge]. A move in it counts if the
// verdict has a Label and is neither a Mistake nor Weak. A mistake is not played, and nor is
// a weak move. Nothing of it enters the scores or the statistics.
type Course struct {
	Lessons []Lesson
	// Drills holds one drill for each [Verdict.Theme] that the game's verdicts name.
	Drills []Drill
}

// Lesson is a few tasks that are done in order.
type Lesson struct {
	// Name is what the player's progress is stored under.
	Name, Title string
	Tasks       []Task
}

// Task is a position, and something to do in it.
type Task struct {
	// Setup goes to Deal, and is never stored.
	Setup Setup
	// Text says what to do.
	Text string
	// Marks point at the squares that it speaks of.
	Marks map[Point]Mark
	// Nearly, if set, returns a kind word for a move that is nearly what the task asks, and else "".
	// Such a move is not played, and is no miss.
	Nearly func(context.Context, Game, Move) string
	// Done, if set, says when the task is over. Otherwise one move that counts ends it.
	Done func(Game) bool
}

// Drill is endless tasks on one theme.
type Drill struct {
	// Theme is the drill's name in typed commands too.
	Theme, Title string
	// Task returns the task with a number, on any goroutine.
	Task func(ctx context.Context, number int) (Task, error)
}
