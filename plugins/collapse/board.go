package collapse

import "slices"

// color is the colour of a tile, from 1.
type color uint8

// none stands where there is no tile.
const none color = 0

// board holds columns of tiles from left to right, each from the bottom up. A
// column is never changed, only replaced, so boards may share it.
type board [][]color

// spot is a place on a board, counted from 0 at the lower left.
type spot struct{ col, height int }

func (s spot) sides() [4]spot {
	return [4]spot{{s.col - 1, s.height}, {s.col + 1, s.height}, {s.col, s.height - 1}, {s.col, s.height + 1}}
}

func (b board) at(s spot) color {
	if s.col < 0 || s.col >= len(b) || s.height < 0 || s.height >= len(b[s.col]) {
		return none
	}
	return b[s.col][s.height]
}

// tiles returns how many tiles there are.
func (b board) tiles() int {
	count := 0
	for _, column := range b {
		count += len(column)
	}
	return count
}

// group returns the tiles of one colour that are joined to a tile by their
// sides, with that tile. It returns none for a lone tile or an empty spot.
func (b board) group(start spot) []spot {
	c := b.at(start)
	if c == none {
		return nil
	}
	group := append(make([]spot, 0, 8), start)
	for i := 0; i < len(group); i++ {
		for _, side := range group[i].sides() {
			if b.at(side) == c && !slices.Contains(group, side) {
				group = append(group, side)
			}
		}
	}
	if len(group) < 2 {
		return nil
	}
	return group
}

// hasGroup reports whether any two tiles of one colour touch.
func (b board) hasGroup() bool {
	for col, column := range b {
		for height, c := range column {
			if b.at(spot{col + 1, height}) == c || b.at(spot{col, height + 1}) == c {
				return true
			}
		}
	}
	return false
}

// without returns the board after a group is gone, the tiles above it have
// fallen, and the empty columns have closed to the left.
func (b board) without(group []spot) board {
	after := make(board, 0, len(b))
	for col, column := range b {
		kept := make([]color, 0, len(column))
		for height, c := range column {
			if !slices.Contains(group, spot{col, height}) {
				kept = append(kept, c)
			}
		}
		if len(kept) > 0 {
			after = append(after, kept)
		}
	}
	return after
}
