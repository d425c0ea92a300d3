package boardimage

import (
	"image"
	"math"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/look/palette"
	"example.com/gridgame/framework/internal/play/geometry"
	"example.com/gridgame/framework/internal/play/scene"
)

// borders are what lies around one square. Its sprite draws the half of each side, and the
// quarter of each dot, that is within the square.
type borders struct {
	// sides begin with the top, and dots with the upper left. Both go on clockwise.
	sides [4]scene.Border
	dots  [4]scene.Dot
	// rim has the sides that are on the rim of the board.
	rim framework.Side
	// facets is true for each side of a hexagon where its region ends.
	facets [6]bool
	// regional is true on a board that has regions.
	regional bool
}

func bordersAt(all *scene.Borders, board geometry.Board, p framework.Point) (b borders) {
	b.regional = all.HasRegions()
	if board.Grid == framework.Hexagons {
		for i, next := range geometry.AroundHexagon(p) {
			b.facets[i] = board.Contains(p) && all.Parted(p, next)
		}
		return b
	}
	b.sides = all.Sides(p)
	for i, side := range geometry.Sides() {
		if b.sides[i].Outline && board.Grid == framework.Squares && !board.Sided && !board.Contains(geometry.Beyond(p, side)) {
			b.rim |= side
		}
		if board.Sided || b.regional || all.HasLines() {
			b.dots[i] = all.Dot(geometry.PlaceOf(p, side|geometry.Sides()[(i+3)%4]))
		}
	}
	return b
}

// dotAt returns a corner of the square, counted clockwise from the upper left.
func (s *sprites) dotAt(i int) image.Point {
	return [4]image.Point{{0, 0}, {s.side, 0}, {s.side, s.side}, {0, s.side}}[i%4]
}

// band returns the pixels of a line of some width between two corners. A line of odd width has its
// extra pixel above or to the left, so the squares on both sides agree on it.
func band(from, to image.Point, width int) image.Rectangle {
	r := image.Rectangle{Min: from, Max: to}.Canon()
	if r.Dx() == 0 {
		r.Min.X, r.Max.X = r.Min.X-(width+1)/2, r.Max.X+width/2
	}
	if r.Dy() == 0 {
		r.Min.Y, r.Max.Y = r.Min.Y-(width+1)/2, r.Max.Y+width/2
	}
	return r
}

func (s *sprites) outlineWidth() int { return max(2, s.gap(), s.side/14) }

// drawEdges draws the thick edges, and the outlines of regions.
func (s *sprites) drawEdges(dst *image.RGBA, b borders) {
	outline := s.colours.Ink(framework.Plain)
	for i, side := range b.sides {
		if side.Thick {
			cover(dst, band(s.dotAt(i), s.dotAt(i+1), max(2, s.gap())), s.colours.Ink(framework.Gray))
		}
	}
	for i, side := range b.sides {
		width := s.outlineWidth()
		if b.dots[i].Outline {
			cover(dst, band(s.dotAt(i), s.dotAt(i), width), outline)
		}
		if b.rim&geometry.Sides()[i] != 0 {
			width *= 2 // No square lies beyond the rim to draw the other half.
		}
		if side.Outline {
			cover(dst, band(s.dotAt(i), s.dotAt(i+1), width), outline)
		}
	}
	middle := float64(s.side) / 2
	for i, parted := range b.facets {
		if parted {
			sin, cos := math.Sincos(float64(i) * math.Pi / 3)
			reach := float64(s.bounds.Dx()-s.outlineWidth()-1) / 2
			fill(dst, func(x, y float64) float64 { return reach - (x-middle)*cos - (y-middle)*sin }, outline)
		}
	}
}

// lineWidth returns the width of a bold line. It is even, so that a line is sharp on both sides.
func (s *sprites) lineWidth() float64 { return 2 * max(1, math.Round(float64(s.side)/19)) }

// drawSides draws the lines, crosses and marks on the sides, and then the dots.
func (s *sprites) drawSides(dst *image.RGBA, b borders) {
	for i, side := range b.sides {
		if side.Line || side.Cross || side.Mark != 0 || side.Touch != 0 {
			from, to := s.dotAt(i), s.dotAt(i+1)
			s.drawSide(within(dst, band(from, to, s.side/2+8)), from, to, side)
		}
	}
	for i, dot := range b.dots {
		at := s.dotAt(i)
		near, x, y := within(dst, band(at, at, s.side/2+8)), float64(at.X), float64(at.Y)
		switch {
		case dot.Line:
			fill(near, disc(x, y, s.lineWidth()/2), s.colours.Ink(dot.Color))
		case s.sided:
			fill(near, disc(x, y, max(1.5, 0.45*s.lineWidth())), s.colours.Ink(framework.Gray))
		}
		if dot.Touch&scene.Cursor != 0 {
			fill(near, disc(x, y, 0.2*float64(s.side)).rim(0, s.ringWidth()), s.colours.Ink(framework.Plain))
		}
	}
}

func (s *sprites) ringWidth() float64 { return max(1.5, float64(s.side)/26) }

func (s *sprites) drawSide(dst *image.RGBA, from, to image.Point, side scene.Border) {
	u := float64(s.side) / 100
	along := func(share float64) (x, y float64) {
		return float64(from.X) + share*float64(to.X-from.X), float64(from.Y) + share*float64(to.Y-from.Y)
	}
	part := func(margin, width float64) shape {
		x0, y0 := along(margin)
		x1, y1 := along(1 - margin)
		return stroke(width, x0, y0, x1, y1)
	}
	capsule := part(0.28, 36*u)
	if side.Mark != 0 {
		s.drawSideMark(dst, capsule, side.Mark)
	}
	switch {
	case side.Touch&scene.Selected != 0:
		fill(dst, part(0.18, 26*u), palette.Faded(s.colours.Accent, 0.55))
	case side.Touch&scene.Hovered != 0:
		fill(dst, part(0.2, 22*u), palette.Faded(s.colours.Ink(framework.Gray), 0.3))
	}
	switch x, y := along(0.5); {
	case side.Line:
		fill(dst, part(0, s.lineWidth()), s.colours.Ink(side.Color))
	case side.Cross:
		reach, width := max(2, 7.5*u), max(1.2, 4*u)
		fill(dst, stroke(width, x-reach, y-reach, x+reach, y+reach), s.colours.Ink(side.Color))
		fill(dst, stroke(width, x+reach, y-reach, x-reach, y+reach), s.colours.Ink(side.Color))
	}
	if side.Touch&scene.Cursor != 0 {
		fill(dst, part(0.28, 42*u).rim(0, s.ringWidth()), s.colours.Ink(framework.Plain))
	}
}

// drawSideMark lays a capsule under a side. So that the marks can be told apart without colour,
// one that only points has no ring, and one that warns is striped.
func (s *sprites) drawSideMark(dst *image.RGBA, capsule shape, mark framework.Mark) {
	ink, u := s.markInk(mark), float64(s.side)/100
	fill(dst, capsule, palette.Faded(ink, 0.42))
	switch mark {
	case framework.Evidence, framework.Shaded, framework.Known:
		return
	case framework.Danger, framework.Wrong:
		fill(dst, func(x, y float64) float64 { return max(capsule(x, y), math.Abs(math.Remainder(x+y, 20*u))-3*u) }, ink)
	default:
	}
	fill(dst, capsule.rim(0, s.ringWidth()), ink)
}
