package framework

import "strconv"

// InputError is a refusal of something that the player supplied. The framework
// adds the name of the file, and the program exits with status 2.
type InputError struct {
	// Line is the line at fault, from 1, or 0 if there is none.
	Line int
	// Reason says what is wrong and what would be right.
	Reason string
}

// Error returns the reason, after the line if there is one.
func (e *InputError) Error() string {
	if e.Line == 0 {
		return e.Reason
	}
	return "line " + strconv.Itoa(e.Line) + ": " + e.Reason
}
