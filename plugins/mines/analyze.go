package mines

import (
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/solver"
)

// position returns what the player can be sure of. The mine that lost a game
// counts as closed, so a lost game gives the position before its last move.
func (g *game) position() solver.Position {
	p := solver.Position{Grid: g.field.Grid, Mines: g.field.Mines(), Clues: make([]int8, g.field.Squares())}
	for square := range p.Clues {
		p.Clues[square] = solver.Closed
		if g.field.TileState(square) != core.OPEN {
			continue
		}
		if clue, ok := g.field.Tile(square).(core.Clue); ok {
			p.Clues[square] = int8(clue)
		}
	}
	return p
}
