package boardimage

import (
	"image"
	"image/draw"

	"example.com/gridgame/framework/internal/look/palette"
	"example.com/gridgame/framework/internal/play/scene"
)

// Thumbnail returns a picture of a board that fills an area, or of its upper left corner if all
// of it would be too small to make out.
func (p *Painter) Thumbnail(area image.Point, colours palette.Palette, shown scene.Scene) *image.RGBA {
	const mostAcross = 14
	v := ViewportOf(shown)
	v.Area = area
	v.Side = max(v.Fit(), area.X/mostAcross, 1)
	if p.pictures.HasLargeBackground() {
		colours = colours.Bare()
	}
	picture := image.NewRGBA(image.Rectangle{Max: area})
	for _, chunk := range p.Paint(v, colours, shown) {
		draw.Draw(picture, chunk.Bounds.Add(v.View().Min), chunk.Pixels, image.Point{}, draw.Src)
	}
	return picture
}
