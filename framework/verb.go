package framework

// Verb is a kind of move, and the input that means it.
type Verb struct {
	// Name is the command in line and JSON mode: one word in lower case.
	Name string
	// Clicks are the mouse buttons that mean the verb. Verbs may share one:
	// the click then tries them in order, until one changes something.
	Clicks Click
	// Key, if set, is a character that plays the verb at the keyboard's cursor.
	// Space and Enter always act as a left click.
	Key rune
	// Help says what the verb does, such as "open a square".
	Help string
}

// Click is a set of mouse buttons.
type Click uint8

// The mouse buttons. A right click acts when the button goes down, unless it
// drags, and the others when it comes up. Left and right held together are a middle click.
const (
	LeftClick Click = 1 << iota
	RightClick
	MiddleClick
)
