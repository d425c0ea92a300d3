package boardimage

import (
	"image"
	"image/draw"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/scene"
)

// strip is the headers along one side of the view. It scrolls with the board along that side
// and stays in view across it.
type strip struct {
	Chunk
	headers scene.Strip
}

// paint brings the strip up to date. Beside is true for the rows' headers.
func (s *strip) paint(v Viewport, sp *sprites, headers scene.Strip, beside, afresh bool) {
	size, margin := v.View().Size(), v.margin()
	bounds := image.Rect(0, -margin.Y, size.X, 0)
	if beside {
		bounds = image.Rect(-margin.X, 0, 0, size.Y)
	}
	if afresh || bounds != s.Bounds {
		s.Pixels, s.Bounds, s.headers = image.NewRGBA(bounds.Sub(bounds.Min)), bounds, nil
	}
	s.Changed = false
	for i, h := range headers {
		if i < len(s.headers) && slices.Equal(h.Labels, s.headers[i].Labels) {
			continue
		}
		// Labels line up against the board, so they are placed from the last.
		square := v.square(framework.Point{Row: i, Col: i})
		place, back := image.Rect(square.Min.X, margin.Y-v.labelSide(), square.Max.X, margin.Y), image.Pt(0, v.labelSide())
		if beside {
			place, back = image.Rect(margin.X-v.labelSide(), square.Min.Y, margin.X, square.Max.Y), image.Pt(v.labelSide(), 0)
		}
		whole := place.Union(place.Sub(back.Mul(max(v.Depth.X, v.Depth.Y))))
		if !whole.Overlaps(s.Pixels.Rect) {
			continue
		}
		draw.Draw(s.Pixels, whole, image.NewUniform(sp.colours.Window), image.Point{}, draw.Src)
		for _, label := range slices.Backward(h.Labels) {
			draw.Draw(s.Pixels, place, sp.label(label.Text, label.Color, place.Size()), image.Point{}, draw.Over)
			place = place.Sub(back)
		}
		s.Changed = true
	}
	s.headers = headers
}

// label returns one label of a header.
func (s *sprites) label(text string, ink framework.Color, size image.Point) *image.RGBA {
	// Writing leaves a rim that a label has no room for, so it is given more and cut.
	rim := image.Pt(size.Y/10, 0)
	dst := image.NewRGBA(image.Rectangle{Min: rim.Mul(-1), Max: size.Add(rim)})
	s.typeface.Write(dst, text, 0.48*float64(s.side), s.colours.Ink(ink))
	return dst
}
