package framework

// Verb is a kind of move, and the input that means it. Only Name is required.
type Verb struct {
	// Name is the command in line and JSON mode: one word in lower case.
	Name string
	// Help says what the verb does, such as "open a square".
	Help string
	// Shape says what the move is made on.
	Shape Shape
	// Values are the characters that a [Value] verb takes, such as "123456789".
	Values string
	// Diagonal lets a [Stroke] run along a diagonal too.
	Diagonal bool

	// Clicks are the mouse buttons that mean the verb. Space and Enter are a left click.
	// Verbs may share a button or a key, which then tries them in order until one changes
	// something.
	Clicks Click
	// Keys do what a click of the verb does, at the keyboard's cursor. Each is one character,
	// or "left", "right", "up", "down", "space", "enter" or "delete". A swipe of the mouse
	// counts as an arrow. If the first is a character, the player may choose another.
	Keys []string
	// OnPad gives the first of the Keys a button under the board.
	OnPad bool

	// SwapMode is for the verb of the right click. It names the mode in which the left and the
	// right click change places, such as "Flag Mode". Preferences can then give that mode
	// a button, for players with a touchpad.
	SwapMode string
	// LeftClickSetting is for a verb that has another button beside the left one. It names a
	// setting in Preferences, such as "Left Click Chords", that takes the left one away.
	LeftClickSetting string
}

// Shape is what a move is made on.
type Shape uint8

// The shapes.
const (
	// OneSquare is a move on [Move.At].
	OneSquare Shape = iota
	// WholeBoard is a move on no square, such as sliding every tile to the left.
	WholeBoard
	// Value is a character put into a square. Typing goes to the first such verb. The
	// key or the click of another, such as one for pencil marks, turns typing to that one.
	Value
	// Pair is a move from one square to another, by a drag or by two clicks.
	Pair
	// Stroke is a move along a row or a column, by a drag.
	Stroke
)

// Click is a set of mouse buttons.
type Click uint8

// The mouse buttons. A right click acts when the button goes down, unless it
// drags, and the others when it comes up. Left and right held together are a middle click.
const (
	LeftClick Click = 1 << iota
	RightClick
	MiddleClick
)
