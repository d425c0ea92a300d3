package boardimage

import (
	"image"
	"image/color"
	"image/draw"
	"strconv"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/look/palette"
	"example.com/gridgame/framework/internal/look/pictures"
	"example.com/gridgame/framework/internal/play/geometry"
	"example.com/gridgame/framework/internal/play/scene"
)

// look is everything that decides a square's pixels, but for the background.
type look struct {
	cell    framework.Cell
	percent int // noOdds, or 0 to 100
	// length is that of the stroke in the making that ends here, or 0.
	length  int32
	mark    framework.Mark
	touch   scene.Touch
	borders borders
	// loose is true for a piece in flight, around which there is nothing.
	loose bool
	// quiet is true for text that a loss has given away, which must not pass for the player's work.
	quiet bool
	// cornered is true on a board with corner labels, where every square leaves room for one.
	cornered bool
	// echo is true where a square of a wrapped board shows again, beyond the opposite rim.
	echo bool
	// inward is the side at which such a square touches the board, if it does.
	inward framework.Side
}

const noOdds = -1

func lookOf(square scene.Square) look {
	l := look{cell: square.Cell, mark: square.Mark, percent: noOdds, touch: square.Touch, length: square.Length}
	if square.HasOdds {
		l.percent = square.Percent()
	}
	return l
}

// bare returns the look of what stands on a square, without what belongs to the place.
func (l look) bare() look { return look{cell: l.cell, percent: noOdds, cornered: l.cornered} }

// style is what all sprites have in common.
type style struct {
	// width is that of a square or a hexagon.
	width   int
	grid    framework.Grid
	sided   bool
	colours palette.Palette
	// pictured is true when a background picture shows, and bright when it shows in full colour.
	pictured, bright bool
}

func (st style) hexagonal() bool { return st.grid == framework.Hexagons }

// sprites draws each look once, for one style.
//
// Whatever a square shows is drawn in the pixels from 0 to side. A hexagon shows the same in a
// smaller square at its middle, so its sprite reaches beyond those pixels on all sides.
type sprites struct {
	style
	side   int
	bounds image.Rectangle
	// tile is the outline of a square, inside the gap between it and the next.
	tile shape
	// ring is where marks and the cursor go. It is the tile, unless they must keep clear of its sides.
	ring shape
	// bands are the pixels of a sprite that are its square's own, from the corner of its bounds.
	bands []image.Rectangle

	pieces   *pictures.Set
	typeface Typeface
	drawn    map[look]*image.RGBA
	scaled   map[turnedPiece]*image.RGBA
	labels   map[labelLook]*image.RGBA
}

// mostSprites keeps a game whose squares show ever new texts from filling the memory.
const mostSprites = 2000

func newSprites(st style, pieces *pictures.Set, typeface Typeface) *sprites {
	tiling := geometry.Tiling{Board: geometry.Board{Grid: st.grid}, Side: st.width}
	s := &sprites{
		style: st, side: st.width, bounds: tiling.Bounds(framework.Point{}), bands: tiling.Bands(), pieces: pieces, typeface: typeface,
		drawn: map[look]*image.RGBA{}, scaled: map[turnedPiece]*image.RGBA{}, labels: map[labelLook]*image.RGBA{},
	}
	if st.hexagonal() {
		s.side = s.bounds.Dx() - 2*(s.bounds.Dx()*9/100)
		s.bounds = s.bounds.Sub(s.bounds.Size().Sub(s.content().Max).Div(2))
	}
	s.tile = s.newTile()
	s.ring = s.tile
	if side := float64(s.side); st.sided {
		s.ring = disc(side/2, side/2, 0.34*side)
	}
	return s
}

// content returns the pixels in which a square shows its piece and its text.
func (s *sprites) content() image.Rectangle { return image.Rect(0, 0, s.side, s.side) }

// of returns the image to lay over the background.
func (s *sprites) of(l look) *image.RGBA {
	sprite := s.drawn[l]
	if sprite == nil {
		if len(s.drawn) > mostSprites {
			clear(s.drawn)
		}
		sprite = s.draw(l)
		s.drawn[l] = sprite
	}
	return sprite
}

func (s *sprites) draw(l look) *image.RGBA {
	dst := image.NewRGBA(s.bounds)
	s.drawCell(dst, l)
	if l.percent != noOdds {
		s.drawOdds(dst, l)
	}
	s.drawTouch(dst, l)
	s.drawMark(dst, l)
	if l.touch&scene.Cursor != 0 {
		s.drawCursor(dst, l)
	}
	if l.touch&scene.Upcoming != 0 {
		s.drawArrow(dst)
	}
	s.drawGap(dst, l)
	if l.cell.Spokes != 0 {
		// Spokes run on through the gap, to meet those of the next square.
		_, ink := s.colours.On(l.cell.Face).Fill(l.cell)
		for i := range 4 {
			s.drawSpokes(within(dst, band(s.dotAt(i), s.dotAt(i+1), 2*s.gap())), l.cell.Spokes, ink)
		}
	}
	s.drawEdges(dst, l.borders)
	s.drawSides(dst, l.borders)
	if l.echo {
		s.dim(dst, l.inward)
	}
	return dst
}

// dim makes a square pale that only shows the far side of the board, and draws the rim beside it.
func (s *sprites) dim(dst *image.RGBA, inward framework.Side) {
	veil(dst, palette.Faded(s.colours.Window, 0.42))
	for i, side := range geometry.Sides() {
		if side == inward {
			cover(dst, band(s.dotAt(i), s.dotAt(i+1), 2*s.gap()), s.colours.Disabled())
		}
	}
}

// drawCell draws the face, the fill, the piece and what is written.
func (s *sprites) drawCell(dst *image.RGBA, l look) {
	s.drawFace(dst, l.cell.Face)
	if l.cell.Tinted {
		veil(dst, s.colours.Region(l.cell.Region))
	}
	paper, ink := s.colours.On(l.cell.Face).Fill(l.cell)
	veil(dst, paper)
	if l.cell.Solid && l.cell.Fill == framework.Black {
		fill(dst, s.tile.rim(0, 1), s.colours.Disabled()) // It would be lost on a dark board.
	}
	switch {
	case l.touch&scene.Matching != 0 && !l.cell.Solid:
		veil(dst, s.colours.Matching)
	case l.touch&scene.InLine != 0 && l.cell.Face != framework.Blank:
		veil(dst, palette.Faded(s.colours.Accent, 0.14))
	}
	piece := s.piece(l.cell)
	if piece != nil {
		draw.Draw(dst, piece.Rect, piece, piece.Rect.Min, draw.Over)
	}
	switch covered := piece != nil && piece.Rect == dst.Rect; {
	case !s.hexagonal():
	case l.cell.Face == framework.Closed:
		s.raiseHexagon(dst, covered)
	case l.cell.Face == framework.Open && covered:
		s.drawFace(dst, framework.Open) // The piece has covered the outline that some styles have.
	}
	s.drawWriting(dst, l, piece, ink)
}

func (s *sprites) drawCursor(dst *image.RGBA, l look) {
	colours := s.colours.On(l.cell.Face)
	width := max(2, min(float64(s.side)/12, 2+float64(s.side)/36))
	if l.borders.regional && !l.cell.Tinted {
		// A plain ring would pass for the outline of a region, and cover a corner label.
		fill(dst, s.ring, palette.Faded(colours.Accent, 0.16))
		fill(dst, s.ring.rim(0, 1.2*width), colours.Ink(framework.Blue))
		return
	}
	fill(dst, s.ring.rim(0, width), colours.Ink(framework.Plain))
	fill(dst, s.ring.rim(width, 1.6*width), colours.Window)
}

// drawArrow points into a square from its lower right, as the mouse does that is about to click it.
func (s *sprites) drawArrow(dst *image.RGBA) {
	side := float64(s.side)
	tip, barb, tail := 0.48*side, 0.74*side, 0.82*side
	arrow := func(width float64) shape { return stroke(width, tip, barb, tip, tip, barb, tip, tip, tip, tail, tail) }
	fill(dst, arrow(0.22*side), palette.Black())
	fill(dst, arrow(0.11*side), color.NRGBA{R: 0xff, G: 0xd8, B: 0x3a, A: 0xff})
}

// drawTouch shows what the pointer is doing to a square.
func (s *sprites) drawTouch(dst *image.RGBA, l look) {
	switch {
	case l.length > 0:
		fill(dst, s.tile, s.colours.Accent)
		s.typeface.Write(within(dst, s.content()), strconv.Itoa(int(l.length)), 0.7*float64(s.side), s.colours.OnAccent)
	case l.touch&scene.Selected != 0:
		fill(dst, s.tile, palette.Faded(s.colours.Accent, 0.2))
		fill(dst, s.tile.rim(0, max(2, float64(s.side)/14)), s.colours.Accent)
	case l.touch&scene.Pressed != 0 && s.colours.Cut == palette.Bevelled:
		fill(dst, s.tile.rim(-1, float64(max(1, s.side/9))), s.colours.RaisedTop)
		s.drawFace(dst, framework.Open)
	case l.touch&scene.Pressed != 0:
		fill(dst, s.tile, palette.Faded(palette.Black(), 0.22))
		fill(dst, s.tile.rim(0, float64(s.side)/14), palette.Faded(palette.Black(), 0.2))
	case l.touch&scene.Hovered != 0:
		fill(dst, s.tile, palette.Faded(palette.White(), 0.16))
		fill(dst, s.tile.rim(0, max(1.5, float64(s.side)/18)), palette.Faded(palette.White(), 0.7))
	}
}

// veil lays a colour over all of an image.
func veil(dst *image.RGBA, c color.NRGBA) {
	draw.Draw(dst, dst.Rect, image.NewUniform(c), image.Point{}, draw.Over)
}
