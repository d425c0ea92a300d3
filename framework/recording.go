package framework

import "time"

// RecordingReader reads a file that another program made of a game. It returns nil and no
// error for any other file, and refuses a damaged one with an [*InputError]. The file's name
// serves only to say what a file should have been when its content cannot be told.
type RecordingReader = func(name string, file []byte) (*Recording, error)

// Recording is a game that was played in another program. It opens as a replay, and never
// becomes a score.
type Recording struct {
	// Board is as [BoardFormat.Read] returns it.
	Board string
	// Options replace those of the built-in defaults that the moves depend on.
	Options Options
	Player  string
	// Moves each change something. No time is negative, or earlier than the one before.
	Moves  []TimedMove
	Took   time.Duration
	Clicks Clicks
	// Path is where the pointer was, in order of time.
	Path []Waypoint
}

// TimedMove is a move, and the clock when it was made.
type TimedMove struct {
	Move Move
	At   time.Duration
}

// Waypoint is the pointer at one moment. Row and Col count squares from the board's upper
// left corner, so the middle of the first square is 0.5, 0.5. They may be off the board.
type Waypoint struct {
	At       time.Duration
	Row, Col float32
}
