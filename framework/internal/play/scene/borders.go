package scene

import (
	"image"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/geometry"
)

// Borders says what lies between the squares of some part of a board. Either of two squares
// may ask for a thick edge or a line, so this reads each square once and then answers for both.
type Borders struct {
	// area is the columns and rows that were read, and squares holds those row by row.
	area    image.Rectangle
	squares []bordering
}

// bordering is what one square says of its sides.
type bordering struct {
	edges framework.Side
	sides [4]framework.SideLook
}

// Borders reads some columns and rows, and the ring of squares around them.
func (s Scene) Borders(area image.Rectangle) Borders {
	if s.Hidden {
		return Borders{}
	}
	board, b := s.Game.Geometry(), Borders{area: area.Inset(-1)}
	b.squares = make([]bordering, b.area.Dx()*b.area.Dy())
	for i := range b.squares {
		p := framework.Point{Row: b.area.Min.Y + i/b.area.Dx(), Col: b.area.Min.X + i%b.area.Dx()}
		if at, onBoard := board.Real(p); onBoard {
			cell := s.cell(at)
			b.squares[i] = bordering{edges: cell.Edges, sides: cell.Sides}
		}
	}
	return b
}

func (b Borders) at(p framework.Point) bordering {
	if !image.Pt(p.Col, p.Row).In(b.area) {
		return bordering{}
	}
	return b.squares[(p.Row-b.area.Min.Y)*b.area.Dx()+p.Col-b.area.Min.X]
}

// Edges returns the sides of a square that are thick.
func (b Borders) Edges(p framework.Point) framework.Side {
	edges := b.at(p).edges
	for i, side := range geometry.Sides() {
		if b.at(geometry.Beyond(p, side)).edges&geometry.Sides()[(i+2)%4] != 0 {
			edges |= side
		}
	}
	return edges
}

// Sides returns what is drawn on each side of a square.
func (b Borders) Sides(p framework.Point) [4]framework.SideLook {
	sides := b.at(p).sides
	for i, side := range geometry.Sides() {
		if !sides[i].Line && !sides[i].Cross {
			sides[i] = b.at(geometry.Beyond(p, side)).sides[(i+2)%4]
		}
	}
	return sides
}
