package boardimage

import (
	"image"
	"image/draw"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/look/palette"
	"example.com/gridgame/framework/internal/play/geometry"
	"example.com/gridgame/framework/internal/play/scene"
)

// strip is the headers along one side of the view. It scrolls with the board along that side
// and stays in view across it.
type strip struct {
	Chunk
	side framework.Side
	// painted holds the headers in view as they are painted, by their row or column.
	painted map[int]scene.Header
}

// beside reports whether the strip has the headers of rows.
func (s *strip) beside() bool { return s.side == framework.Left || s.side == framework.Right }

// place returns where the strip lies, from the corner of the view.
func (s *strip) place(v Viewport) image.Rectangle {
	size, m := v.View().Size(), v.margins()
	switch s.side {
	case framework.Top:
		return image.Rect(0, -m.top, size.X, 0)
	case framework.Right:
		return image.Rect(size.X, 0, size.X+m.right, size.Y)
	case framework.Bottom:
		return image.Rect(0, size.Y, size.X, size.Y+m.bottom)
	default:
		return image.Rect(v.pictureRoom()-m.left, 0, 0, size.Y)
	}
}

// paint brings the strip up to date. Crossing is the square whose row and column light up, or nil.
func (s *strip) paint(v Viewport, sp *sprites, headers scene.Strip, crossing *framework.Point, afresh bool) {
	s.Changed = false
	if bounds := s.place(v); afresh || bounds != s.Bounds {
		s.Pixels, s.Bounds, s.painted, s.Changed = image.NewRGBA(bounds.Sub(bounds.Min)), bounds, map[int]scene.Header{}, true
		cover(s.Pixels, s.Pixels.Rect, sp.colours.Window)
	}
	if s.Bounds.Empty() {
		return
	}
	size, depth, share := scene.Measure(halvesHigh), s.Bounds.Dy(), s.share(v, crossing)
	if s.beside() {
		size, depth = halvesWide, s.Bounds.Dx()
	}
	for n, h := range headers {
		box := s.box(v, n)
		if !box.Overlaps(s.Pixels.Rect) {
			continue
		}
		h.Labels = h.Part(2*depth/max(v.labelSide(), 1), size, share)
		if old := s.painted[n]; h.Mark != old.Mark || h.Lit != old.Lit || !slices.Equal(h.Labels, old.Labels) {
			s.paintGround(box, sp, h)
			s.paintLabels(box, sp, h.Labels, size, v.labelSide())
			s.painted[n], s.Changed = h, true
		}
	}
}

// share returns how far along their lines the player is looking, for headers that are too long to
// show whole. That is how far the board is scrolled, or else where the pointer is.
func (s *strip) share(v Viewport, crossing *framework.Point) float64 {
	at, most := v.Scroll, v.Board().Sub(v.View().Size())
	along := func(p image.Point) int {
		if s.beside() {
			return p.X
		}
		return p.Y
	}
	if along(most) <= 0 && crossing != nil {
		at, most = image.Pt(crossing.Col, crossing.Row), image.Pt(v.Cols-1, v.Rows-1)
	}
	return float64(along(at)) / float64(max(along(most), 1))
}

// box returns the pixels of the strip that belong to the nth header.
func (s *strip) box(v Viewport, n int) image.Rectangle {
	tiling := v.tiling()
	square := v.square(tiling.Nearest(tiling.HeaderPoint(s.side, n)))
	if s.beside() {
		top := square.Min.Y + (square.Dy()-tiling.Pitch().Y)/2
		return image.Rect(0, top, s.Bounds.Dx(), top+tiling.Pitch().Y)
	}
	return image.Rect(square.Min.X, 0, square.Max.X, s.Bounds.Dy())
}

func (s *strip) paintGround(box image.Rectangle, sp *sprites, h scene.Header) {
	dst, u := within(s.Pixels, box), float64(sp.side)/100
	cover(dst, box, sp.colours.Window)
	plate := roundedRect(float64(box.Min.X)+1, float64(box.Min.Y)+1, float64(box.Max.X)-1, float64(box.Max.Y)-1, 12*u)
	switch {
	case h.Mark != 0:
		ink := sp.markInk(h.Mark)
		fill(dst, plate, palette.Faded(ink, 0.18))
		fill(dst, plate.rim(0, max(1.5, 5*u)), ink)
	case h.Lit && len(h.Labels) > 0:
		cover(dst, box.Inset(1), palette.Mix(sp.colours.Window, sp.colours.Accent, 0.16))
	}
}

// paintLabels lines the labels up against the board.
func (s *strip) paintLabels(box image.Rectangle, sp *sprites, labels []scene.Label, size scene.Measure, labelSide int) {
	halves := 0
	if s.side == framework.Left || s.side == framework.Top {
		halves = -scene.Strip{{Labels: labels}}.Depth(size)
	}
	start := box.Min
	if halves < 0 {
		start = box.Max
	}
	for _, label := range labels {
		from, to := halves*labelSide/2, (halves+size(label))*labelSide/2
		place := image.Rect(box.Min.X, start.Y+from, box.Max.X, start.Y+to)
		if s.beside() {
			place = image.Rect(start.X+from, box.Min.Y, start.X+to, box.Max.Y)
		}
		draw.Draw(s.Pixels, place, sp.label(labelLook{label, place.Size(), labelSide}), image.Point{}, draw.Over)
		halves += size(label)
	}
}

// labelLook is everything that decides the pixels of a header's label.
type labelLook struct {
	scene.Label
	size image.Point
	side int
}

// label returns one label of a header.
func (s *sprites) label(l labelLook) *image.RGBA {
	if len(s.labels) > mostSprites {
		clear(s.labels)
	}
	if s.labels[l] == nil {
		// Writing leaves a rim that a label has no room for, so it is given more and cut.
		rim := image.Pt(l.size.Y/10, 0)
		s.labels[l] = image.NewRGBA(image.Rectangle{Min: rim.Mul(-1), Max: l.size.Add(rim)})
		ink := s.colours.Ink(l.Color)
		if l.Color == framework.Gray {
			ink = s.colours.Disabled() // A clue that is done must step back from the plain ones.
		}
		s.typeface.Write(s.labels[l], l.Text, 0.8*float64(l.side), ink)
	}
	return s.labels[l]
}

// paintHeaders brings the strips up to date, and returns the chunks of those that have any room.
func (p *Painter) paintHeaders(shown scene.Scene, afresh bool) (chunks []Chunk) {
	if !p.viewport.HasHeaders() {
		return nil
	}
	h := shown.Headers()
	for i, headers := range []scene.Strip{h.Top, h.Right, h.Bottom, h.Left} {
		s := &p.strips[i]
		s.side = geometry.Sides()[i]
		s.paint(p.viewport, p.sprites, headers, shown.Touches.Crossing, afresh)
		if !s.Bounds.Empty() {
			chunks = append(chunks, s.Chunk)
		}
	}
	return chunks
}
