package boardimage

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"math"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/look/palette"
	"example.com/gridgame/framework/internal/play/geometry"
	"example.com/gridgame/framework/internal/play/scene"
)

// drawWriting draws the spokes, the text, the notes and the corner label of a square. Piece is
// its picture, or nil.
func (s *sprites) drawWriting(dst *image.RGBA, l look, piece *image.RGBA, ink color.NRGBA) {
	cell, text := l.cell, cmp.Or(l.cell.Text, l.cell.Label)
	if text == "" && cell.Piece != "" && piece == nil {
		text = string(cell.Char)
	}
	if text == "" && cell.Notes == "" && cell.Corner == "" && cell.Spokes == 0 {
		return
	}
	onBackdrop := cell.Face == framework.Open && !cell.Solid && !cell.Tinted
	if middle := s.content().Inset(s.side / 4); piece != nil && within(piece, middle).Opaque() {
		ink, onBackdrop = palette.Legible(inkOnPicture(l, ink), average(piece, middle, ink)), false
	}
	var halo color.NRGBA
	whole, fading := max(1.75, float64(s.side)/24), max(2.5, float64(s.side)/9)
	switch {
	case cell.Color == framework.Black && !cell.Solid:
		ink, halo, whole, fading = palette.Black(), palette.White(), float64(s.side)/40, 1
	case onBackdrop && s.bright:
		ink, halo, whole, fading = palette.White(), palette.Faded(palette.Black(), 0.7), max(1.5, float64(s.side)/30), max(1.5, float64(s.side)/14)
	case onBackdrop && s.pictured:
		halo = s.colours.Halo
	}
	if halo.A == 0 {
		s.write(dst, l, text, ink)
		return
	}
	layer := image.NewRGBA(dst.Rect)
	s.write(layer, l, text, ink)
	drawHalo(dst, layer, whole, fading, halo)
	draw.Draw(dst, dst.Rect, layer, dst.Rect.Min, draw.Over)
}

func (s *sprites) write(dst *image.RGBA, l look, text string, ink color.NRGBA) {
	s.drawSpokes(dst, l.cell.Spokes, ink)
	if place, size := s.textPlace(l); text != "" && l.quiet {
		s.typeface.Write(within(dst, place), text, size, palette.Faded(ink, 0.85))
	} else if text != "" {
		s.typeface.Write(within(dst, place), text, size, ink)
	}
	s.drawNotes(dst, l, palette.Faded(ink, 0.8))
	if l.cell.Corner != "" {
		if !l.cell.Solid && !s.bright {
			ink = s.colours.On(l.cell.Face).Ink(framework.Plain) // The label belongs to the cage, and not to what is written in it.
		}
		place := image.Rect(s.side*12/100, s.side*7/100, s.side*94/100, s.side*35/100)
		s.typeface.writeFromLeft(within(dst, place), scene.PrintedCorner(l.cell.Corner), 0.25*float64(s.side), ink)
	}
}

// inkOnPicture makes plain text white, as a picture is the same in the light and the dark.
func inkOnPicture(l look, ink color.NRGBA) color.NRGBA {
	if l.cell.Color == framework.Plain {
		return palette.White()
	}
	return ink
}

// textPlace returns where a square's text goes, and its size. It makes way for a badge and for a
// corner label.
func (s *sprites) textPlace(l look) (place image.Rectangle, size float64) {
	place, size = s.content(), 0.62*float64(s.side)
	if s.hexagonal() {
		size *= 1.12 // A hexagon has more room than the square inside it.
	}
	if s.sided {
		size *= 0.82 // The lines need the room.
	}
	if l.cell.Label != "" {
		size *= 0.72 // so that labels of one character and of three look alike
	}
	if l.quiet {
		size *= 0.75
	}
	switch {
	case l.badged() && s.hexagonal():
		place.Min, size = image.Pt(s.side*42/100, s.side*14/100), min(size, 0.58*float64(s.side))
	case l.badged():
		place.Min, size = image.Pt(s.side*30/100, s.side*24/100), min(size, 0.54*float64(s.side))
	case l.cornered:
		place.Min.Y, size = s.side*18/100, min(size, 0.54*float64(s.side))
	}
	return place, size
}

// drawNotes writes small characters in rows, where a space keeps a place empty.
func (s *sprites) drawNotes(dst *image.RGBA, l look, ink color.NRGBA) {
	chars, area := []rune(l.cell.Notes), s.content().Inset(s.side/12)
	across := max(int(math.Ceil(math.Sqrt(float64(len(chars))))), 3)
	down := across
	if l.cornered {
		// Under a corner label there is less room, so none goes to rows that stay empty.
		area.Min.Y, down = s.side*32/100, max((len(chars)+across-1)/across, 2)
	}
	corner := func(col, row int) image.Point {
		return area.Min.Add(image.Pt(col*area.Dx()/across, row*area.Dy()/down))
	}
	for i, char := range chars {
		place := image.Rectangle{Min: corner(i%across, i/across), Max: corner(i%across+1, i/across+1)}
		s.typeface.Write(within(dst, place), string(char), 0.95*float64(place.Dy()), ink)
	}
}

// drawSpokes draws lines from the middle of a square to some of its sides.
func (s *sprites) drawSpokes(dst *image.RGBA, spokes framework.Side, ink color.NRGBA) {
	middle, reach := float64(s.side/2), float64(s.side)
	for _, side := range geometry.Sides() {
		if to := geometry.Beyond(framework.Point{}, side); spokes&side != 0 {
			fill(dst, stroke(s.lineWidth()+2, middle, middle, middle+reach*float64(to.Col), middle+reach*float64(to.Row)), ink)
		}
	}
}
