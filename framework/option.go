package framework

import (
	"strconv"

	"example.com/gridgame/framework/internal/messages/plain"
)

// Option says how to read one section of preferences.ini.
type Option struct {
	// Name is the option's flag: the section's name in lower case, with hyphens
	// for spaces. [Board Size] is "board-size".
	Name string
	// Help says what the option means, and which values it takes.
	Help string
	// Parse checks a value from a file, a flag or a dialog, and returns its one
	// canonical spelling. Its error says what would be right, such as "want a
	// number from 3 to 7".
	Parse func(value string) (string, error)
	// Custom lets the player type a value in the Preferences dialog.
	Custom bool
	// InMenu puts the option's choices in the Game menu too.
	InMenu bool
	// Applies, if set, reports whether the option makes a difference beside the others.
	// If not, it looks disabled.
	Applies func(Options) bool
	// OnScreen, if set, is the value that a player gets in the window and on the full
	// screen, until they choose. In line mode and JSON mode the default stays the section's first key.
	OnScreen string
}

// Options maps each option's name to its value. It never holds the name of a
// choice, so a saved game outlives an edit of preferences.ini.
type Options map[string]string

// Int returns the named value as a number, or 0 if it is none.
func (o Options) Int(name string) int {
	n, err := strconv.Atoi(o[name])
	if err != nil {
		return 0
	}
	return n
}

// IntBetween returns a [Option.Parse] function for whole numbers from low to
// high.
func IntBetween(low, high int) func(string) (string, error) {
	return func(value string) (string, error) {
		n, err := strconv.Atoi(value)
		if err != nil || n < low || n > high {
			refusal := plain.Between(low, high)
			refusal.Cause = &InputError{Reason: refusal.English}
			return "", refusal
		}
		return strconv.Itoa(n), nil
	}
}
