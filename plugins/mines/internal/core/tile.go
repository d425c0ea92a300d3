// Package core holds the rules of Mines: the field, its tiles, and how a move
// changes them. It knows no framework and no user interface.
package core

// Tile is what lies under a square: a [Mine] or a [Clue].
type Tile interface{ tile() }

// Mine is a tile that loses the game when it is opened.
type Mine struct{}

// Clue is a safe tile. Its value is the number of mines that touch it.
type Clue uint8

func (Mine) tile() {}
func (Clue) tile() {}

// TileState is what the player has done to a square.
type TileState uint8

// The states of a square. A QUESTIONED square acts as a CLOSED one.
const (
	CLOSED TileState = iota
	OPEN
	MARKED
	QUESTIONED
)

// GameState says whether the game goes on, or how it ended.
type GameState uint8

// The states of a game.
const (
	PLAYING GameState = iota
	SOLVED
	FAILED
)
