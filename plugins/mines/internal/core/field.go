package core

import (
	"slices"

	"example.com/gridgame/plugins/mines/internal/grid"
)

const (
	// mine stands in Field.tiles for a Mine. Any lower value is a Clue.
	mine = 9
	// none stands for no square.
	none = -1
)

// Field is a game of Mines. Its methods take squares as [grid.Grid] numbers
// them, and its moves report whether they changed anything.
type Field struct {
	grid.Grid
	tiles    []uint8 // never changed, so clones share it
	states   []TileState
	mines    int
	flags    int
	revealed int
	exploded int
	partial  bool
}

// NewField returns a field with every square closed.
func NewField(layout Layout) *Field {
	f := &Field{
		Grid:     layout.Grid,
		tiles:    make([]uint8, layout.Squares()),
		states:   make([]TileState, layout.Squares()),
		exploded: none,
	}
	var buf [8]int
	for square, mined := range layout.Mined {
		if !mined {
			continue
		}
		f.mines++
		f.tiles[square] = mine
		for _, n := range f.Neighbours(square, &buf) {
			f.tiles[n] = min(f.tiles[n]+1, mine)
		}
	}
	return f
}

// Partial returns a field of which only the total of mines and some numbers are known. The other
// clues are negative, and their squares must not be opened. It never ends.
func Partial(g grid.Grid, mines int, clues []int8) *Field {
	f := &Field{Grid: g, tiles: make([]uint8, g.Squares()), states: make([]TileState, g.Squares()), mines: mines, exploded: none, partial: true}
	for square, clue := range clues {
		if clue >= 0 {
			f.tiles[square] = uint8(clue)
			f.Show(square)
		}
	}
	return f
}

// Clone returns a field that can be played without changing f.
func (f *Field) Clone() *Field {
	clone := *f
	clone.states = slices.Clone(f.states)
	return &clone
}

// Tile returns what lies under a square.
func (f *Field) Tile(square int) Tile {
	if f.tiles[square] == mine {
		return Mine{}
	}
	return Clue(f.tiles[square])
}

// TileState returns what the player has done to a square.
func (f *Field) TileState(square int) TileState { return f.states[square] }

// State says whether the game goes on, or how it ended.
func (f *Field) State() GameState {
	switch {
	case f.exploded != none:
		return FAILED
	case f.Remaining() == 0 && !f.partial:
		return SOLVED
	}
	return PLAYING
}

// Exploded reports whether a square holds the mine that lost the game.
func (f *Field) Exploded(square int) bool { return square == f.exploded }

// Mines returns how many mines there are.
func (f *Field) Mines() int { return f.mines }

// Flags returns how many squares are MARKED.
func (f *Field) Flags() int { return f.flags }

// Revealed returns how many safe squares the player has opened.
func (f *Field) Revealed() int { return f.revealed }

// Remaining returns how many safe squares are still to be opened.
func (f *Field) Remaining() int { return f.Squares() - f.mines - f.revealed }

// Layout returns where the mines lie.
func (f *Field) Layout() Layout {
	layout := Layout{Grid: f.Grid, Mined: make([]bool, len(f.tiles))}
	for square, tile := range f.tiles {
		layout.Mined[square] = tile == mine
	}
	return layout
}
