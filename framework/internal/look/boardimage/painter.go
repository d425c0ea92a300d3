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
	// strips are the headers beside the view and above it.
	strips [2]strip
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
	st := style{side: v.Side, colours: colours}
	if v.Overview() {
		st.side, st.colours = sampleSide, colours.Bare()
	}
	st.bright = shown.Game.State() == framework.Solved && p.background(st.colours) != nil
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
	chunks := slices.Clip(p.chunks)
	rows, cols := shown.Headers()
	for i, headers := range []scene.Headers{rows, cols} {
		p.strips[i].paint(v, p.sprites, headers, i == 0, afresh)
		if !p.strips[i].Bounds.Empty() {
			chunks = append(chunks, p.strips[i].Chunk)
		}
	}
	return chunks
}

// paintSquares paints those in view that have changed, or all of them.
func (p *Painter) paintSquares(shown scene.Scene, all bool) {
	inView, i, lost := p.viewport.squares(), 0, shown.Game.OwnState() == framework.Failed
	for row := inView.Min.Y; row < inView.Max.Y; row++ {
		for col := inView.Min.X; col < inView.Max.X; col, i = col+1, i+1 {
			at, rest := framework.Point{Row: row, Col: col}, &p.rest[i]
			*rest = lookOf(shown.Square(at))
			rest.cell.Edges = shown.Edges(at)
			rest.cell.Notes, rest.quiet = shown.SpreadNotes(rest.cell.Notes), lost && rest.cell.Face == framework.Closed && rest.cell.Text != ""
			if l := p.still(at, *rest); all || l != p.looks[i] {
				p.looks[i] = l
				p.paintSquare(p.viewport.square(at), p.sprites.of(l))
			}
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

func lookOf(square scene.Square) look {
	l := look{cell: square.Cell, mark: square.Mark, percent: noOdds, touch: square.Touch}
	if square.HasOdds {
		l.percent = square.Percent()
	}
	return l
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
	if resized || st.colours != old.colours || st.bright != old.bright {
		p.backdrop = newBackdrop(p.background(st.colours), size, st.colours, st.bright)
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

func (p *Painter) paintSquare(square image.Rectangle, sprite *image.RGBA) {
	for i := range p.chunks {
		chunk := &p.chunks[i]
		if !square.Overlaps(chunk.Bounds) {
			continue
		}
		part := square.Intersect(chunk.Bounds)
		target := part.Sub(chunk.Bounds.Min)
		draw.Draw(chunk.Pixels, target, p.backdrop, part.Min, draw.Src)
		draw.Draw(chunk.Pixels, target, sprite, part.Min.Sub(square.Min), draw.Over)
		chunk.Changed = true
	}
}
