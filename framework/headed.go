package framework

// Headed is a [Game] with clues beside its rows and above its columns.
type Headed interface {
	// Headers returns one for each row, or none, and the same for the columns.
	Headers() (rows, cols []Header)
}

// Header is the clues of one row or column.
type Header struct {
	// Labels are a character or two each, from the left or from the top.
	Labels []string
	Color  Color
}
