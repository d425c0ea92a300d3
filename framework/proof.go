package framework

// Proof is the reasoning behind advice. Asking again takes the player from its nudge
// through each step to the advice itself.
type Proof struct {
	// Nudge says where to look, and gives nothing away. Without one the advice comes first.
	Nudge Step
	Steps []Step
	// Safe holds the squares that it shows to be good to play, if there are any.
	Safe []Point
}

// Step is a sentence or two, and the squares that they speak of.
type Step struct {
	Text string
	// Pattern is the name that players have for the step, or empty. It is not translated.
	Pattern string
	Marks   map[Point]Mark
}
