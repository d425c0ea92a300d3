package framework

// Cell is what the player sees on one square. The window draws the Face, the Fill over
// that, then the Piece, and the Text on top. Only Char is required.
type Cell struct {
	// Char stands for the square in line mode and JSON.
	Char rune
	// Symbol, if set, replaces Char in the full-screen terminal. It should be
	// one column wide.
	Symbol rune
	// Label stands for the square in every front end where one character is too few,
	// as for the tile "1024".
	Label string
	// Text is a few characters that the window writes on the square.
	Text string
	// Notes are characters written small, as pencil marks are.
	Notes string
	// Piece names a picture in PieceImages, without its extension. Where there
	// is no such picture and no Text, the window shows Char.
	Piece string
	// Color is the ink of Text, and of the square in a terminal.
	Color Color
	// Face is the square itself.
	Face Face
	// Fill tints the square, unless it is Plain. With Solid it covers the square in
	// the full colour, Plain too, and what is written there gets an ink that reads on it.
	Fill  Color
	Solid bool
	// Edges are the sides that are drawn thick.
	Edges Side
}

// Side is one side of a square. Sides combine into sets, as in Top|Left.
type Side uint8

// The sides of a square.
const (
	Top Side = 1 << iota
	Right
	Bottom
	Left
)

// Face is the look of a square under its piece and text.
type Face uint8

// The faces of a square.
const (
	// Open is a flat square through which the background shows.
	Open Face = iota
	// Closed is a raised square that asks to be clicked.
	Closed
	// Blank is a gap: no square is drawn.
	Blank
)

// Color is an ink. The front end picks a shade of it that reads well in the
// light or dark theme.
type Color uint8

// The inks. Plain is the theme's own text colour.
const (
	Plain Color = iota
	Blue
	Green
	Red
	Purple
	Orange
	Teal
	Yellow
	Pink
	Gray
)
