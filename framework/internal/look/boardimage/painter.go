package boardimage

import (
	"image"
	"image/draw"
	"slices"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/look/palette"
	"example.com/gridgame/framework/internal/look/pictures"
	"example.com/gridgame/framework/internal/play/scene"
)

// chunkSide is the side of a chunk in pixels. A toolkit uploads a changed image
// whole, so the view is cut into several.
const chunkSide = 256

// sampleSide is the side of the sprites from which an overview takes its colours.
const sampleSide = 16

// Chunk is one part of the view.
type Chunk struct {
	// Pixels has its corner at the origin.
	Pixels *image.RGBA
	// Bounds says where the chunk lies, from the corner of the view.
	Bounds image.Rectangle
	// Changed is true if the latest Paint touched it.
	Changed bool
}

// Painter keeps the pixels of a view, and what it last painted on each square.
type Painter struct {
	pictures *pictures.Set
	typeface Typeface

	viewport Viewport
	sprites  *sprites
	backdrop image.Image
	chunks   []Chunk
	// strips are the headers on the four sides of the view.
	strips  [4]strip
	picture sidePicture
	// looks holds the squares in view as they are painted, row by row, and rest holds them as
	// they are once all motion is over.
	looks, rest []look
	// film is the motion under way, or nil, of which so much has elapsed.
	film    *film
	elapsed time.Duration
	// curtained is true while the view shows a pause.
	curtained bool
	overview  overview
}

// NewPainter returns a painter that has yet to paint anything.
func NewPainter(set *pictures.Set, typeface Typeface) *Painter {
	return &Painter{pictures: set, typeface: typeface, sprites: &sprites{}}
}

// Employ has large pictures decoded beside the painter, which draws without each until it has
// arrived. The courier should then paint again.
func (p *Painter) Employ(c pictures.Courier) {
	arrived := c.Arrived
	c.Arrived = func(problems []error) {
		p.sprites = &sprites{}
		arrived(problems)
	}
	p.pictures.Employ(c)
}

// Paint brings the view up to date, and returns its chunks. The work grows with
// the squares in view, however large the board is.
func (p *Painter) Paint(v Viewport, colours palette.Palette, shown scene.Scene) []Chunk {
	if v.View().Empty() {
		return nil
	}
	st := style{width: v.Side, grid: v.Grid, sided: v.Sided, colours: colours}
	if v.Overview() {
		st = style{width: sampleSide, colours: colours.Bare()}
	}
	st.pictured = p.background(st.colours) != nil
	st.bright = st.pictured && shown.Game.State() == framework.Solved
	afresh := p.prepare(v, st) || shown.Paused != p.curtained
	p.curtained = shown.Paused
	for i := range p.chunks {
		p.chunks[i].Changed = false
	}
	if afresh {
		p.overview = overview{}
	}
	switch {
	case shown.Paused && afresh:
		drawCurtain(p.chunks, v.View().Size(), colours)
	case shown.Paused:
	case v.Overview():
		p.overview.paint(p.chunks, v, p.sprites, shown)
	default:
		p.paintSquares(shown, afresh)
		p.paintFlights()
	}
	if v.Overview() {
		return p.chunks
	}
	return slices.Concat(p.chunks, p.paintHeaders(shown, afresh), p.paintPicture(shown, afresh))
}

// paintSquares paints those in view that have changed, or all of them.
func (p *Painter) paintSquares(shown scene.Scene, all bool) {
	p.read(shown)
	inView, tiling, corner := p.viewport.squares(), p.viewport.tiling(), p.viewport.corner()
	for i := range p.rest {
		at, l := pointIn(inView, i), &p.rest[i]
		if p.film != nil {
			l = new(p.still(at, *l))
		}
		if all || *l != p.looks[i] {
			p.looks[i] = *l
			p.paintSquare(tiling.Bounds(at).Sub(corner), p.sprites.of(*l))
		}
	}
}

// pointIn returns the nth square of some columns and rows, in reading order.
func pointIn(squares image.Rectangle, n int) framework.Point {
	return framework.Point{Row: squares.Min.Y + n/squares.Dx(), Col: squares.Min.X + n%squares.Dx()}
}

// read works out how each square in view looks at rest. Most boards have nothing between their
// squares, and those cost one question to the game for each square.
func (p *Painter) read(shown scene.Scene) {
	inView, board, lost := p.viewport.squares(), p.viewport.tiling().Board, shown.Game.OwnState() == framework.Failed
	bordered, cornered := board.Sided || len(shown.Advice.SideMarks) > 0, false
	for i := range p.rest {
		drawn, l := pointIn(inView, i), &p.rest[i]
		at, onBoard := board.Real(drawn)
		if !onBoard {
			*l = look{cell: framework.Cell{Face: framework.Blank}, percent: noOdds}
			continue
		}
		square := shown.Square(at)
		*l = lookOf(square)
		if at != drawn {
			l.echo, l.inward = true, board.Inward(drawn)
		}
		l.quiet = lost && square.Face == framework.Closed && square.Text != ""
		if square.Notes != "" {
			l.cell.Notes = shown.SpreadNotes(square.Notes)
		}
		bordered, cornered = bordered || square.HasBorders(), cornered || square.Corner != ""
	}
	if !bordered && !cornered {
		return
	}
	all := shown.Borders(inView)
	for i := range p.rest {
		l := &p.rest[i]
		l.borders, l.cornered = bordersAt(&all, board, pointIn(inView, i)), cornered
		if !l.cell.Tinted {
			l.cell.Region = 0 // Squares that look alike can then share a sprite.
		}
	}
}

// background returns the picture to show behind the squares, or nil.
func (p *Painter) background(colours palette.Palette) pictures.Picture {
	if colours.Pictureless {
		return nil
	}
	return p.pictures.Background()
}

// prepare renews whatever a change of viewport or style has outdated, and reports
// whether every square must be painted again.
func (p *Painter) prepare(v Viewport, st style) bool {
	old, size := p.sprites.style, v.View().Size()
	if v == p.viewport && st == old {
		return false
	}
	resized := size != p.viewport.View().Size()
	if resized {
		p.chunks = cut(size)
	}
	if resized || st.colours != old.colours || st.bright != old.bright || st.pictured != old.pictured {
		p.backdrop = newBackdrop(p.background(st.colours), size, st)
	}
	if st != old {
		p.sprites = newSprites(st, p.pictures, p.typeface)
	}
	inView := v.squares().Dx() * v.squares().Dy()
	p.viewport, p.looks, p.rest = v, make([]look, inView), make([]look, inView)
	return true
}

func cut(size image.Point) []Chunk {
	var chunks []Chunk
	for y := 0; y < size.Y; y += chunkSide {
		for x := 0; x < size.X; x += chunkSide {
			bounds := image.Rect(x, y, min(x+chunkSide, size.X), min(y+chunkSide, size.Y))
			chunks = append(chunks, Chunk{Pixels: image.NewRGBA(bounds.Sub(bounds.Min)), Bounds: bounds})
		}
	}
	return chunks
}

// paintSquare paints the pixels that are a square's own, given its bounds.
func (p *Painter) paintSquare(square image.Rectangle, sprite *image.RGBA) {
	for i := range p.chunks {
		chunk := &p.chunks[i]
		if !square.Overlaps(chunk.Bounds) {
			continue
		}
		for _, band := range p.sprites.bands {
			part := band.Add(square.Min).Intersect(chunk.Bounds)
			target := part.Sub(chunk.Bounds.Min)
			draw.Draw(chunk.Pixels, target, p.backdrop, part.Min, draw.Src)
			draw.Draw(chunk.Pixels, target, sprite, part.Min.Sub(square.Min).Add(sprite.Rect.Min), draw.Over)
		}
		chunk.Changed = true
	}
}
