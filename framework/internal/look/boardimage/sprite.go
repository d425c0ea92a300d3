package boardimage

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/look/palette"
	"example.com/gridgame/framework/internal/look/pictures"
	"example.com/gridgame/framework/internal/play/scene"
)

// look is everything that decides a square's pixels, but for the background.
type look struct {
	cell    framework.Cell
	mark    framework.Mark
	percent int // noOdds, or 0 to 100
	touch   scene.Touch
	// loose is true for a piece in flight, around which there is nothing.
	loose bool
	// quiet is true for text that a loss has given away, which must not pass for the player's work.
	quiet bool
}

// bare returns the look of what stands on a square, without what belongs to the place.
func (l look) bare() look {
	l.cell.Edges = 0
	return look{cell: l.cell, percent: noOdds}
}

const noOdds = -1

// sprites draws each look once, for one size of square and one style.
type sprites struct {
	style
	pieces   *pictures.Set
	typeface Typeface
	drawn    map[look]*image.RGBA
	scaled   map[string]*image.RGBA
	// tile is the outline of a square, inside the gap between it and the next.
	tile shape
}

// style is what all sprites have in common.
type style struct {
	side    int
	colours palette.Palette
	// bright is true when the background shows in full colour.
	bright bool
}

func newSprites(st style, pieces *pictures.Set, typeface Typeface) *sprites {
	return &sprites{
		style: st, pieces: pieces, typeface: typeface,
		drawn: map[look]*image.RGBA{}, scaled: map[string]*image.RGBA{},
		tile: tileOf(st),
	}
}

// of returns the image to lay over the background.
func (s *sprites) of(l look) *image.RGBA {
	// A game whose squares show ever new texts must not fill the memory.
	const most = 2000
	if len(s.drawn) > most {
		clear(s.drawn)
	}
	if s.drawn[l] == nil {
		s.drawn[l] = s.draw(l)
	}
	return s.drawn[l]
}

func (s *sprites) draw(l look) *image.RGBA {
	dst := image.NewRGBA(image.Rect(0, 0, s.side, s.side))
	s.drawCell(dst, l)
	if l.percent != noOdds {
		s.drawOdds(dst, l)
	}
	switch {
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
	s.drawMark(dst, l)
	if l.touch&scene.Cursor != 0 {
		colours := s.colours.On(l.cell.Face)
		width := max(2, min(float64(s.side)/12, 2+float64(s.side)/36))
		fill(dst, s.tile.rim(0, width), colours.Ink(framework.Plain))
		fill(dst, s.tile.rim(width, 1.6*width), colours.Window)
	}
	if s.bright || l.loose {
		// Without gaps, the open squares of a win join up into one picture.
		erase(dst, s.tile.outside())
	} else {
		fill(dst, s.tile.outside(), s.colours.Grid)
	}
	s.drawEdges(dst, l.cell.Edges)
	return dst
}

// drawCell draws the face, the fill, the piece and the text.
func (s *sprites) drawCell(dst *image.RGBA, l look) {
	cell := l.cell
	s.drawFace(dst, cell.Face)
	ink := s.drawFill(dst, l)
	text, picture := cmp.Or(cell.Text, l.cell.Label), s.piece(cell.Piece)
	if picture != nil {
		draw.Draw(dst, dst.Rect, picture, image.Point{}, draw.Over)
		if middle := dst.Rect.Inset(s.side / 4); picture.SubImage(middle).(*image.RGBA).Opaque() {
			ink = palette.Legible(inkOnPicture(l, ink), average(picture, middle, ink))
		}
	} else if cell.Piece != "" && text == "" {
		text = string(cell.Char)
	}
	place, size := s.textPlace(l)
	switch paper := dst.SubImage(place).(*image.RGBA); {
	case text == "":
	case s.bright && cell.Face == framework.Open && picture == nil && !l.cell.Solid:
		s.typeface.writeWhite(paper, text, size)
	case l.quiet:
		s.typeface.Write(paper, text, size, palette.Faded(ink, 0.85))
	default:
		s.typeface.Write(paper, text, size, ink)
	}
	s.drawNotes(dst, l.cell.Notes, palette.Faded(ink, 0.8))
}

// inkOnPicture makes plain text white, as a picture is the same in the light and the dark.
func inkOnPicture(l look, ink color.NRGBA) color.NRGBA {
	if l.cell.Color == framework.Plain {
		return palette.White()
	}
	return ink
}

// textPlace returns where a square's text goes, and its size. It makes way for a badge.
func (s *sprites) textPlace(l look) (place image.Rectangle, size float64) {
	place, size = image.Rect(0, 0, s.side, s.side), 0.62*float64(s.side)
	if l.cell.Label != "" {
		size *= 0.72 // so that labels of one character and of three look alike
	}
	if l.quiet {
		size *= 0.75
	}
	if l.badged() {
		place.Min, size = image.Pt(s.side*30/100, s.side*24/100), min(size, 0.54*float64(s.side))
	}
	return place, size
}

// piece returns a piece at the size of a square, or nil.
func (s *sprites) piece(name string) *image.RGBA {
	if s.scaled[name] == nil {
		if picture := s.pieces.Piece(s.colours.Pieces, name); picture != nil {
			s.scaled[name] = picture.Fill(s.side, s.side)
		}
	}
	return s.scaled[name]
}
