package framework

// Cell is what the player sees on one square. The window draws the Face, the
// Piece over that, and the Text on top.
type Cell struct {
	// Char stands for the square in line mode and JSON. It is required.
	Char rune
	// Symbol, if set, replaces Char in the full-screen terminal. It should be
	// one column wide.
	Symbol rune
	// Face is the square itself.
	Face Face
	// Piece names a picture in PieceImages, without its extension. Where there
	// is no such picture and no Text, the window shows Char.
	Piece string
	// Text is a few characters written on the square.
	Text string
	// Color is the ink of Text, and of the square in a terminal.
	Color Color
}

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
