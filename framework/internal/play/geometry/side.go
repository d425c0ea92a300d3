package geometry

import (
	"math/bits"
	"strings"

	"example.com/gridgame/framework"
)

// Sides returns the four sides of a square, in the order of [framework.Cell.Sides].
func Sides() [4]framework.Side {
	return [4]framework.Side{framework.Top, framework.Right, framework.Bottom, framework.Left}
}

// SideNames returns the words for those sides in typed moves, in scripts and in JSON.
func SideNames() []string { return []string{"top", "right", "bottom", "left"} }

// IsOneSide reports whether a set holds exactly one side.
func IsOneSide(set framework.Side) bool {
	return set <= framework.Left && bits.OnesCount8(uint8(set)) == 1
}

// NameOf spells a set of sides, as in "top left".
func NameOf(set framework.Side) string {
	var names []string
	for i, name := range SideNames() {
		if set&Sides()[i] != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, " ")
}

// SideNamed returns the side with a name, in any letter case, or false.
func SideNamed(typed string) (framework.Side, bool) {
	for i, name := range SideNames() {
		if strings.EqualFold(name, typed) {
			return Sides()[i], true
		}
	}
	return 0, false
}

// Beyond returns the square on the other side of a side. It may be off the board.
func Beyond(p framework.Point, side framework.Side) framework.Point {
	switch side {
	case framework.Top:
		p.Row--
	case framework.Right:
		p.Col++
	case framework.Bottom:
		p.Row++
	case framework.Left:
		p.Col--
	}
	return p
}

// Inward returns the side at which a square off the board touches it, or none.
func (b Board) Inward(p framework.Point) framework.Side {
	for _, side := range Sides() {
		if b.Contains(Beyond(p, side)) {
			return side
		}
	}
	return 0
}

// Along returns how many squares lie along one side of the board.
func (b Board) Along(side framework.Side) int {
	if side == framework.Left || side == framework.Right {
		return b.Rows
	}
	return b.Cols
}

// HeaderPoint returns the point that stands for the nth header on one side of the board. It
// lies just off the board.
func (b Board) HeaderPoint(side framework.Side, n int) framework.Point {
	switch side {
	case framework.Top:
		return framework.Point{Row: -1, Col: n}
	case framework.Right:
		return framework.Point{Row: n, Col: b.Cols}
	case framework.Bottom:
		return framework.Point{Row: b.Rows, Col: n}
	default:
		return framework.Point{Row: n, Col: -1}
	}
}
