package grid

import "strings"

// Kind says which squares of a grid touch.
type Kind uint8

// The kinds of grid.
//
// Frozen: their values go into the seeds of numbered boards.
const (
	// Squares touch by a side or a corner.
	Squares Kind = iota
	// Hexagons have six neighbours. Every second row lies half a square to the right of the first.
	Hexagons
	// Wrapped is Squares on a board whose opposite rims touch.
	Wrapped
)

// Kinds returns every kind of grid.
func Kinds() []Kind { return []Kind{Squares, Hexagons, Wrapped} }

// String returns the name that a kind has in options and in files.
func (k Kind) String() string { return [...]string{"square", "hex", "wrap"}[k] }

// MarshalText makes JSON hold a kind by its name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// KindNamed returns the kind that has a name, in any letter case, or else Squares and false.
func KindNamed(name string) (Kind, bool) {
	for _, kind := range Kinds() {
		if strings.EqualFold(name, kind.String()) {
			return kind, true
		}
	}
	return Squares, false
}
