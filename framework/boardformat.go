package framework

// BoardFormat is a kind of file that holds a board, or a pack of them, and no moves.
type BoardFormat struct {
	// Extension ends the file's name, such as ".txt".
	Extension string
	// Binary hands Read the bytes of the file as they are. Otherwise they are
	// decoded first, to UTF-8 with "\n" between lines.
	Binary bool
	// Read checks a file and returns the board for [Setup.Board], as lines of
	// printable text. It refuses a file with an [*InputError].
	Read func(file []byte) (board string, err error)
	// ReadWith takes the place of Read where the player's options decide what a file means.
	// The board must then hold what they decided, because it alone names a loaded game.
	// The options are nil when the framework asks only whether a file is a board.
	ReadWith func(file []byte, o Options) (board string, err error)
	// Write returns the file for a game's board, whatever has been played on it.
	Write func(Game) ([]byte, error)
	// Split, if set, finds the levels in a file that may hold many. It should be quick, and need
	// not check them: each goes to Read when it is played. If it finds none, Read gets the whole file.
	Split func(file []byte) ([]Level, error)
}

// Level is one of the boards in a file.
type Level struct {
	// Name is shown by Select Game. It may be empty.
	Name string
	// Text is the part of the file that holds the board, for [BoardFormat.Read].
	Text string
	// Line is where that part begins in the file, from 1, so that a refusal can name its line.
	Line int
}
