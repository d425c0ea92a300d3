package collapse

import (
	"slices"

	"example.com/gridgame/framework"
)

// noPossibleMoves ends a game that has tiles left, but no group.
const noPossibleMoves framework.State = "NO_POSSIBLE_MOVES"

// cells holds the look of each colour. The symbols match the pieces' shapes.
var cells = [maxColors + 1]framework.Cell{
	none: {Char: '.', Symbol: ' '},
	{Char: 'A', Symbol: '●', Face: framework.Closed, Piece: "circle", Color: framework.Red},
	{Char: 'B', Symbol: '◆', Face: framework.Closed, Piece: "diamond", Color: framework.Blue},
	{Char: 'C', Symbol: '★', Face: framework.Closed, Piece: "star", Color: framework.Yellow},
	{Char: 'D', Symbol: '▲', Face: framework.Closed, Piece: "triangle", Color: framework.Green},
	{Char: 'E', Symbol: '■', Face: framework.Closed, Piece: "square", Color: framework.Purple},
	{Char: 'F', Symbol: '✚', Face: framework.Closed, Piece: "cross", Color: framework.Teal},
	{Char: 'G', Symbol: '♥', Face: framework.Closed, Piece: "heart", Color: framework.Pink},
}

// game presents a board to the framework.
type game struct {
	rows, cols int
	board      board
	// before is the board of the last move, from which it removed a group.
	before  board
	removed []spot
}

var (
	_ framework.Animator      = (*game)(nil)
	_ framework.Cloner        = (*game)(nil)
	_ framework.ReachProvider = (*game)(nil)
)

func (g *game) Size() (rows, cols int) { return g.rows, g.cols }

func (g *game) spot(p framework.Point) spot { return spot{col: p.Col, height: g.rows - 1 - p.Row} }

func (g *game) point(s spot) framework.Point {
	return framework.Point{Row: g.rows - 1 - s.height, Col: s.col}
}

func (g *game) Cell(p framework.Point) framework.Cell { return cells[g.board.at(g.spot(p))] }

func (g *game) Play(m framework.Move) bool {
	group := g.board.group(g.spot(m.At))
	if group == nil {
		return false
	}
	g.before, g.removed, g.board = g.board, group, g.board.without(group)
	return true
}

func (g *game) State() framework.State {
	switch {
	case len(g.board) == 0:
		return framework.Solved
	case g.board.hasGroup():
		return framework.Playing
	}
	return noPossibleMoves
}

func (g *game) Status() []framework.Stat {
	return []framework.Stat{
		{Name: "Remaining", Value: g.board.tiles()},
		{Name: "Score", Value: g.Score()},
	}
}

func (g *game) Score() int { return g.rows*g.cols - g.board.tiles() }

// Clone shares the board, which a move replaces and does not change.
func (g *game) Clone() framework.Game {
	clone := *g
	return &clone
}

func (g *game) Reach(m framework.Move) []framework.Point {
	var points []framework.Point
	for _, s := range g.board.group(g.spot(m.At)) {
		points = append(points, g.point(s))
	}
	return points
}

// Motions has the group vanish, the tiles above it fall, and then the columns close up.
func (g *game) Motions() (motions []framework.Motion) {
	kept := 0
	for col, column := range g.before {
		rest := spot{col: col}
		for height := range column {
			from := spot{col, height}
			if slices.Contains(g.removed, from) {
				motions = append(motions, framework.Motion{Kind: framework.Vanish, From: g.point(from)})
				continue
			}
			if from != rest {
				motions = append(motions, framework.Motion{Kind: framework.Fall, Step: 1, From: g.point(from), To: g.point(rest)})
			}
			if kept != col {
				motions = append(motions, framework.Motion{Step: 2, From: g.point(rest), To: g.point(spot{kept, rest.height})})
			}
			rest.height++
		}
		kept += min(rest.height, 1)
	}
	return motions
}
