package view

// Look is how the player wants the program to look. The zero Look is the default.
type Look struct {
	Scheme Scheme
	Style  Style
	// Bare leaves the game's background picture out.
	Bare bool
}

// Scheme is light or dark.
type Scheme uint8

// The schemes.
const (
	System Scheme = iota
	Light
	Dark
)

// Style is a way to draw the squares.
type Style uint8

// The styles.
const (
	Modern Style = iota
	Classic
	HighContrast
)

// Frame is what the player has made of the window, in its own units. Each is 0 where the window
// goes by the board.
type Frame struct {
	Width, Height int
	Zoom          Zoom
}

// Zoom is the side of a square, for boards of one shape.
type Zoom struct{ Rows, Cols, Side int }
