package boardimage

import (
	"image"
	"image/color"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/look/palette"
	"example.com/gridgame/framework/internal/play/scene"
)

// overview paints a board whose squares are too small to draw, as a map. A pixel has the mean
// colour of one square under it, so the work and the memory grow with the view alone.
type overview struct {
	// of sums up the scene that is painted, and is zero if that is out of date. Asking every
	// square, as a closer view does, would be too slow for each move of the pointer.
	of summary
	// beacons point out squares that could not be found otherwise.
	beacons []beacon
	tints   map[look]color.NRGBA
}

// summary is what may alter the looks of a board without a move.
type summary struct {
	painted, hidden, replaced, odds bool
	moves, marks                    int
	message                         string
}

type beacon struct {
	place  image.Rectangle
	colour color.NRGBA
}

// paint brings the chunks up to date.
func (o *overview) paint(chunks []Chunk, v Viewport, sp *sprites, shown scene.Scene) {
	now, beacons := summary{
		painted: true, hidden: shown.Hidden, replaced: shown.View != nil, odds: shown.Advice.Odds != nil,
		moves: shown.Moves, marks: len(shown.Advice.Marks), message: shown.Advice.Message,
	}, beaconsOf(v, sp.colours, shown)
	stale := o.beacons
	switch {
	case now != o.of:
		stale, o.tints = []beacon{{place: image.Rectangle{Max: v.View().Size()}}}, map[look]color.NRGBA{}
	case slices.Equal(beacons, o.beacons):
		return
	}
	o.of, o.beacons, shown.Touches = now, beacons, scene.Touches{}
	for i := range chunks {
		chunk := &chunks[i]
		for _, old := range stale {
			o.sample(chunk, old.place.Intersect(chunk.Bounds), v, sp, shown)
		}
		for _, b := range beacons {
			place := b.place.Sub(chunk.Bounds.Min)
			cover(chunk.Pixels, place, sp.colours.Window)
			cover(chunk.Pixels, place.Inset(2), b.colour)
			chunk.Changed = chunk.Changed || b.place.Overlaps(chunk.Bounds)
		}
	}
}

// sample paints a part of a chunk from the squares under it.
func (o *overview) sample(chunk *Chunk, part image.Rectangle, v Viewport, sp *sprites, shown scene.Scene) {
	var last scene.Square
	var tint color.NRGBA
	for y := part.Min.Y; y < part.Max.Y; y++ {
		row := chunk.Pixels.Pix[chunk.Pixels.PixOffset(part.Min.X-chunk.Bounds.Min.X, y-chunk.Bounds.Min.Y):][:4*part.Dx()]
		at := framework.Point{Row: v.squaresIn(y), Col: -1}
		if y > part.Min.Y && at.Row == v.squaresIn(y-1) {
			copy(row, chunk.Pixels.Pix[chunk.Pixels.PixOffset(part.Min.X-chunk.Bounds.Min.X, y-chunk.Bounds.Min.Y-1):])
			continue
		}
		for x := range part.Dx() {
			if col := v.squaresIn(part.Min.X + x); col != at.Col {
				at.Col = col
				if square := shown.Square(at); square != last || tint.A == 0 {
					last, tint = square, o.tint(lookOf(square), sp)
				}
			}
			row[4*x], row[4*x+1], row[4*x+2], row[4*x+3] = tint.R, tint.G, tint.B, tint.A
		}
		chunk.Changed = true
	}
}

func (o *overview) tint(l look, sp *sprites) color.NRGBA {
	tint, known := o.tints[l]
	if !known {
		sprite, level := sp.of(l), sp.colours.Ground
		ground := color.NRGBA{R: level, G: level, B: level}
		if sp.colours.Cut == palette.Bevelled {
			ground = sp.colours.Grid // Without its bevel a closed square is the gray of an open one.
		}
		tint = average(sprite, sprite.Rect.Inset(sp.side/8), ground)
		o.tints[l] = tint
	}
	return tint
}

// beaconsOf returns one for the square that advice is about, and one for the cursor.
func beaconsOf(v Viewport, colours palette.Palette, shown scene.Scene) (beacons []beacon) {
	const reach = 5
	add := func(at framework.Point, colour color.NRGBA) {
		beacons = append(beacons, beacon{place: v.square(at).Inset(-reach), colour: colour})
	}
	if at, advised := shown.Focus(); advised && !shown.Hidden {
		add(at, palette.Mark(shown.Advice.Marks[at]))
	}
	for place, touch := range shown.Touches.Places {
		if touch&scene.Cursor != 0 {
			add(v.tiling().SquareAt(place), colours.Ink(framework.Plain))
		}
	}
	return beacons
}
