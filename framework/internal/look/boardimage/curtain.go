package boardimage

import (
	"image"
	"image/draw"

	"example.com/gridgame/framework/internal/look/palette"
)

// drawCurtain covers the view of a paused game with a plain sheet and the sign for a pause.
func drawCurtain(chunks []Chunk, size image.Point, colours palette.Palette) {
	side := max(min(size.X, size.Y)*3/10, 1)
	sign, u := image.NewRGBA(image.Rect(0, 0, side, side)), float64(side)/100
	fill(sign, roundedSquare(0, 100*u, 50*u), colours.Accent)
	for _, x := range []float64{39 * u, 61 * u} {
		fill(sign, stroke(12*u, x, 33*u, x, 67*u), colours.OnAccent)
	}
	place := sign.Rect.Add(size.Sub(sign.Rect.Max).Div(2))
	for i := range chunks {
		chunk := &chunks[i]
		cover(chunk.Pixels, chunk.Pixels.Rect, colours.Button)
		draw.Draw(chunk.Pixels, place.Sub(chunk.Bounds.Min), sign, image.Point{}, draw.Over)
		chunk.Changed = true
	}
}
