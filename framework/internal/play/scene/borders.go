package scene

import (
	"image"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/geometry"
)

// Borders says what lies between the squares of some part of a board. Either of two squares
// may ask for a thick edge or a line, so this reads each square once and then answers for both.
// The zero Borders has nothing anywhere.
type Borders struct {
	board geometry.Board
	// area is the columns and rows that were read, and squares holds those row by row.
	area    image.Rectangle
	squares []bordering
	// regions is true if those squares are in more than region 0, and lines if any has something on a side.
	regions, lines bool
	marks          map[geometry.Place]framework.Mark
	touches        map[geometry.Place]Touch
}

// bordering is what one square says of its sides.
type bordering struct {
	onBoard bool
	edges   framework.Side
	region  uint16
	sides   [4]framework.SideLook
}

// Border is everything that there is to see on one side.
type Border struct {
	framework.SideLook
	// Thick is true for an edge that a square asks for, and Outline where a region ends.
	Thick, Outline bool
	Mark           framework.Mark
	Touch          Touch
}

// Dot is everything that there is to see at a corner where sides meet.
type Dot struct {
	// Line and Outline are true if a side that ends here has one. Color is that of the line.
	Line, Outline bool
	Color         framework.Color
	Touch         Touch
}

// HasBorders reports whether a square asks for anything between it and its neighbours.
func (s *Square) HasBorders() bool {
	return s.Edges != 0 || s.Region != 0 || s.Sides != [4]framework.SideLook{}
}

// Borders reads some columns and rows, and the ring of squares around them.
func (s Scene) Borders(area image.Rectangle) Borders {
	if s.Hidden {
		return Borders{}
	}
	b := Borders{board: s.Game.Geometry(), area: area.Inset(-1), touches: s.Touches.Places, marks: map[geometry.Place]framework.Mark{}}
	for side, mark := range s.Advice.SideMarks {
		b.marks[geometry.PlaceOf(side.At, side.Side)] = drawableMark(mark)
	}
	b.squares = make([]bordering, 0, b.area.Dx()*b.area.Dy())
	for row := b.area.Min.Y; row < b.area.Max.Y; row++ {
		for col := b.area.Min.X; col < b.area.Max.X; col++ {
			var square bordering
			if at, onBoard := b.board.Real(framework.Point{Row: row, Col: col}); onBoard {
				var cell framework.Cell
				s.Game.Read(&cell, s.View, at)
				square = bordering{onBoard: true, edges: cell.Edges, region: cell.Region, sides: cell.Sides}
			}
			b.squares = append(b.squares, square)
			b.regions = b.regions || square.region != 0
			b.lines = b.lines || square.sides != [4]framework.SideLook{}
		}
	}
	return b
}

func (b *Borders) at(p framework.Point) bordering {
	if !image.Pt(p.Col, p.Row).In(b.area) {
		return bordering{}
	}
	return b.squares[(p.Row-b.area.Min.Y)*b.area.Dx()+p.Col-b.area.Min.X]
}

// Parted reports whether the outline of a region runs between two squares that touch. One of
// them may be off the board.
func (b *Borders) Parted(p, q framework.Point) bool { return b.parted(b.at(p), b.at(q)) }

func (b *Borders) parted(one, other bordering) bool {
	return b.regions && (one.region != other.region || one.onBoard != other.onBoard)
}

// Side returns what there is to see on a side.
func (b *Borders) Side(place geometry.Place) Border {
	// The square after the side is below it or to its right.
	after := framework.Point{Row: place.Y >> 1, Col: place.X >> 1}
	const top, left = 0, 3
	own := top
	if place.X&1 == 0 {
		own = left
	}
	facing, sides := (own+2)%4, geometry.Sides()
	one, other := b.at(after), b.at(geometry.Beyond(after, sides[own]))
	border := Border{
		SideLook: one.sides[own], Thick: one.edges&sides[own]|other.edges&sides[facing] != 0, Outline: b.parted(one, other),
		Mark: b.marks[place], Touch: b.touches[place],
	}
	if !border.Line && !border.Cross {
		border.SideLook = other.sides[facing]
	}
	return border
}

// Sides returns what there is to see on each side of a square.
func (b *Borders) Sides(p framework.Point) (sides [4]Border) {
	for i, side := range geometry.Sides() {
		sides[i] = b.Side(geometry.PlaceOf(p, side))
	}
	return sides
}

// Arms returns the four sides that end at a dot: above it, to its right, below it and to its left.
func (b *Borders) Arms(dot geometry.Place) (arms [4]Border) {
	for i, side := range geometry.Sides() {
		arms[i] = b.Side(dot.Moved(geometry.Beyond(framework.Point{}, side), 1))
	}
	return arms
}

// Dot returns what there is to see at a dot.
func (b *Borders) Dot(place geometry.Place) Dot {
	dot := Dot{Touch: b.touches[place]}
	for _, arm := range b.Arms(place) {
		dot.Outline = dot.Outline || arm.Outline
		if arm.Line {
			dot.Line, dot.Color = true, max(dot.Color, arm.Color)
		}
	}
	return dot
}

// HasLines reports whether a square that was read has anything drawn on a side.
func (b *Borders) HasLines() bool { return b.lines }

// HasRegions reports whether the squares that were read are parted into regions.
func (b *Borders) HasRegions() bool { return b.regions }
