package mines

import (
	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/core"
)

var (
	closedCell   = framework.Cell{Char: '.', Symbol: '·', Face: framework.Closed, Piece: "closed"}
	startCell    = framework.Cell{Char: 'S', Face: framework.Closed, Piece: "start", Color: framework.Green}
	flagCell     = framework.Cell{Char: 'F', Face: framework.Closed, Piece: "flag", Color: framework.Red}
	questionCell = framework.Cell{Char: '?', Face: framework.Closed, Piece: "question", Color: framework.Yellow}
	wrongCell    = framework.Cell{Char: '!', Face: framework.Closed, Piece: "wrong", Color: framework.Orange}
	mineCell     = framework.Cell{Char: '*', Piece: "mine"}
	explodedCell = framework.Cell{Char: 'X', Piece: "exploded", Color: framework.Red}

	clueCells = [...]framework.Cell{
		{Char: '0', Symbol: ' '},
		{Char: '1', Text: "1", Color: framework.Blue},
		{Char: '2', Text: "2", Color: framework.Green},
		{Char: '3', Text: "3", Color: framework.Red},
		{Char: '4', Text: "4", Color: framework.Purple},
		{Char: '5', Text: "5", Color: framework.Orange},
		{Char: '6', Text: "6", Color: framework.Teal},
		{Char: '7', Text: "7", Color: framework.Plain},
		{Char: '8', Text: "8", Color: framework.Gray},
	}
)

func (g *game) Cell(p framework.Point) framework.Cell {
	square := g.square(p)
	state, lost := g.field.TileState(square), g.field.State() == core.FAILED
	switch {
	case state == core.MARKED && lost && g.field.Tile(square) != core.Mine{}:
		return wrongCell
	case state == core.MARKED:
		return flagCell
	case state == core.OPEN:
		return g.content(square)
	case lost:
		return g.givenAway(square)
	case state == core.QUESTIONED:
		return questionCell
	case square == g.start:
		return startCell
	}
	return closedCell
}

// content returns the cell of what lies under a square. One that the player has not
// opened stays raised, which shows how far the game has come.
func (g *game) content(square int) framework.Cell {
	if g.field.Exploded(square) {
		return explodedCell
	}
	cell := mineCell
	if clue, ok := g.field.Tile(square).(core.Clue); ok {
		cell = clueCells[clue]
	}
	if g.field.TileState(square) != core.OPEN {
		cell.Face = framework.Closed
	}
	return cell
}

// givenAway returns the cell of a square that a loss shows. A clue keeps the look of a closed
// square and has no colour, so that the mines and the player's own work stand out.
func (g *game) givenAway(square int) framework.Cell {
	cell := g.content(square)
	if cell.Piece == "" {
		cell.Piece, cell.Color = closedCell.Piece, framework.Plain
	}
	return cell
}

// cheat shows every square's content.
func cheat(played framework.Game, p framework.Point) framework.Cell {
	g := played.(*game)
	if g.unlaid || g.studied != "" || g.field.State() == core.FAILED {
		return g.Cell(p)
	}
	return g.content(g.square(p))
}
