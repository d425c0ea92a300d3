package view

import "slices"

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

// Frame is what the player has made of the window, in its own units.
type Frame struct {
	// Sizes are those that the player has given it, the latest first.
	Sizes []Size
	// Zoom is zero where the squares go by the window.
	Zoom Zoom
}

// Shape is how many rows and columns a board has.
type Shape struct{ Rows, Cols int }

// Size is that of the window, for boards of one shape. With a zero Shape it is for whichever
// board is shown next.
type Size struct {
	Shape         Shape
	Width, Height int
}

// SizeFor returns the size of the window for boards of a shape, or false if the player has chosen none.
func (f Frame) SizeFor(shape Shape) (Size, bool) {
	at := slices.IndexFunc(f.Sizes, func(s Size) bool { return s.Shape == shape || s.Shape == Shape{} })
	if at < 0 {
		return Size{}, false
	}
	return f.Sizes[at], true
}

// With returns the frame with another size for its shape. Only the latest few are kept.
func (f Frame) With(size Size) Frame {
	const most = 24
	others := slices.DeleteFunc(slices.Clone(f.Sizes), func(s Size) bool { return s.Shape == size.Shape || s.Shape == Shape{} })
	f.Sizes = append([]Size{size}, others[:min(len(others), most-1)]...)
	return f
}

// Zoom is the side of a square, for boards of one shape.
type Zoom struct{ Rows, Cols, Side int }
