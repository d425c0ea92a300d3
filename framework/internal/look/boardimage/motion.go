package boardimage

import (
	"image"
	"image/draw"
	"time"

	xdraw "golang.org/x/image/draw"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/scene"
)

// Animate has the next frames show how the board that was painted last became another. With
// no motions it ends any that are under way.
func (p *Painter) Animate(motions []framework.Motion, shown scene.Scene) {
	const most = 20_000 // More could not be followed, and would not be painted in time.
	before, inView := p.rest, p.viewport.squares()
	p.film, p.elapsed, p.overview.of = nil, 0, summary{}
	if rows, cols := shown.Game.Size(); len(motions) == 0 || len(motions) > most || inView.Empty() || rows != p.viewport.Rows || cols != p.viewport.Cols {
		return
	}
	p.film = newFilm(motions, func(at framework.Point) (look, bool) {
		if !image.Pt(at.Col, at.Row).In(inView) {
			return look{percent: noOdds}, false
		}
		return before[(at.Row-inView.Min.Y)*inView.Dx()+at.Col-inView.Min.X].bare(), true
	}, func(at framework.Point) look {
		if !shown.Game.Contains(at) {
			return look{percent: noOdds}
		}
		return lookOf(shown.Square(at)).bare()
	})
}

// Advance sets how long ago the motions began, and reports whether they still go on.
func (p *Painter) Advance(elapsed time.Duration) bool {
	p.elapsed = max(elapsed, 0)
	if p.film != nil && int(p.elapsed/StepTime) >= len(p.film.steps) {
		p.film = nil
	}
	return p.film != nil
}

// still returns what a square shows under the pieces in flight.
func (p *Painter) still(at framework.Point, rest look) look {
	if p.film == nil || p.film.stills[at] == nil {
		return rest
	}
	l := p.film.stills[at][p.elapsed/StepTime]
	l.cell.Edges, l.touch = rest.cell.Edges, rest.touch&scene.Cursor
	return l
}

// paintFlights paints the pieces in flight, and has the squares under them painted again next
// time.
func (p *Painter) paintFlights() {
	if p.film == nil {
		return
	}
	v, share := p.viewport, float64(p.elapsed%StepTime)/float64(StepTime)
	for _, f := range p.film.steps[p.elapsed/StepTime] {
		l, place := f.piece.look, f.place(v, share)
		l.loose = true
		for i := range p.chunks {
			if chunk := &p.chunks[i]; place.Overlaps(chunk.Bounds) {
				drawScaled(chunk.Pixels, place.Sub(chunk.Bounds.Min), p.sprites.of(l))
				chunk.Changed = true
			}
		}
		inView := v.squares()
		under := v.squaresUnder(place).Intersect(inView).Sub(inView.Min)
		for i := range under.Dx() * under.Dy() {
			p.looks[(under.Min.Y+i/under.Dx())*inView.Dx()+under.Min.X+i%under.Dx()] = look{loose: true}
		}
	}
}

// place returns the pixels of a piece when a share of its step is over.
func (f flight) place(v Viewport, share float64) image.Rectangle {
	from, eased := v.square(f.From), share*(2-share)
	switch f.Kind {
	case framework.Vanish:
		return from.Inset(int(share * share * float64(v.Side) / 2))
	case framework.Appear:
		return from.Inset(int((1 - eased) * float64(v.Side) / 3))
	case framework.Fall:
		eased = share * share
	case framework.Slide:
	}
	way := v.square(f.To).Min.Sub(from.Min)
	return from.Add(image.Pt(int(eased*float64(way.X)), int(eased*float64(way.Y))))
}

func drawScaled(dst *image.RGBA, place image.Rectangle, sprite *image.RGBA) {
	if place.Size() == sprite.Rect.Size() {
		draw.Draw(dst, place, sprite, image.Point{}, draw.Over)
		return
	}
	xdraw.NearestNeighbor.Scale(dst, place, sprite, sprite.Rect, draw.Over, nil)
}
