package framework

// Game is one game in progress. It is used by one goroutine at a time.
type Game interface {
	// Size returns the extent of the board, which never changes.
	Size() (rows, cols int)
	// Cell returns what the player sees on a square of the board.
	Cell(Point) Cell
	// Play makes a move, and returns false if that changed nothing. A move off
	// the board, or after the end, must change nothing.
	Play(Move) bool
	// State says whether the game goes on, or how it ended.
	State() State
	// Status returns the counters of the status panel. The framework adds
	// Moves after the first and Time after the last.
	Status() []Stat
	// Score returns the points earned so far.
	Score() int
}

// Point is a square of the board, counted from 0 at the upper left.
type Point struct{ Row, Col int }

// State is Playing, or the way that a game ended. A game may end in a state of
// its own, named in the same style, such as "NO_POSSIBLE_MOVES".
type State string

// The states that every game knows.
const (
	Playing State = "PLAYING"
	Solved  State = "SOLVED"
	Failed  State = "FAILED"
	// PlayingWon is a game that is won and goes on, as 2048 does once that tile is made. It
	// counts as a win from then on, and its score can be saved. The player sees it as Playing.
	PlayingWon State = "PLAYING (WON)"
)

// Stat is one counter of the status panel.
type Stat struct {
	Name  string
	Value int
}
