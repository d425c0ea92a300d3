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

	// Turns is how many quarters the Piece is turned, clockwise.
	Turns uint8
	// Spokes are the sides to which a line runs from the centre, in the square's Color.
	Spokes Side
	// Sides holds what is drawn on the top, the right, the bottom and the left, in that
	// order. It is enough for one of the two squares at a side to say so.
	Sides [4]SideLook
	// Tinted gives the square the colour of its Region. There are ten such colours.
	Tinted bool
	// Region is the number of the square's region or cage, from 0. An outline is drawn
	// wherever two regions meet. A board whose squares are all in region 0 has none.
	Region uint16
	// Corner is a small label in the upper left corner, such as "12+".
	Corner string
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

// The inks. Plain is the theme's own text colour, and Black is black in every theme.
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
	Black
)
