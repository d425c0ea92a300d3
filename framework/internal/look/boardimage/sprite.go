package boardimage

import (
	"cmp"
	"image"
	"image/draw"
	"math"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/look/palette"
	"example.com/gridgame/framework/internal/look/pictures"
	"example.com/gridgame/framework/internal/play/scene"
)

// look is everything that decides a square's pixels, but for the background.
type look struct {
	cell    framework.Cell
	decor   framework.Decor
	mark    framework.Mark
	percent int // noOdds, or 0 to 100
	touch   scene.Touch
	// loose is true for a piece in flight, around which there is nothing.
	loose bool
}

// bare returns the look of what stands on a square, without what belongs to the place.
func (l look) bare() look {
	l.decor.Edges = 0
	return look{cell: l.cell, decor: l.decor, percent: noOdds}
}

const noOdds = -1

// sprites draws each look once, for one size of square and one style.
type sprites struct {
	style
	pieces   pictures.Set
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

func newSprites(st style, pieces pictures.Set, typeface Typeface) *sprites {
	side := float64(st.side)
	gap := max(1, math.Round(side/18))
	return &sprites{
		style: st, pieces: pieces, typeface: typeface,
		drawn: map[look]*image.RGBA{}, scaled: map[string]*image.RGBA{},
		tile: roundedSquare(math.Floor(gap/2), side-math.Ceil(gap/2), side/8),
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
		s.drawOdds(dst, l.percent, l.cell)
	}
	switch {
	case l.touch&scene.Selected != 0:
		fill(dst, s.tile, palette.Faded(s.colours.Accent, 0.2))
		fill(dst, s.tile.rim(0, max(2, float64(s.side)/14)), s.colours.Accent)
	case l.touch&scene.Pressed != 0:
		fill(dst, s.tile, palette.Faded(palette.Black(), 0.22))
		fill(dst, s.tile.rim(0, float64(s.side)/14), palette.Faded(palette.Black(), 0.2))
	case l.touch&scene.Hovered != 0:
		fill(dst, s.tile, palette.Faded(palette.White(), 0.16))
		fill(dst, s.tile.rim(0, max(1.5, float64(s.side)/18)), palette.Faded(palette.White(), 0.7))
	}
	s.drawMark(dst, l.mark, l.cell)
	if l.touch&scene.Cursor != 0 {
		width := max(2, min(float64(s.side)/12, 2+float64(s.side)/36))
		fill(dst, s.tile.rim(0, width), s.colours.Ink(framework.Plain))
		fill(dst, s.tile.rim(width, 1.6*width), s.colours.Window)
	}
	if s.bright || l.loose {
		// Without gaps, the open squares of a win join up into one picture.
		erase(dst, s.tile.outside())
	} else {
		fill(dst, s.tile.outside(), s.colours.Window)
	}
	s.drawEdges(dst, l.decor.Edges)
	return dst
}

// drawCell draws the face, the fill, the piece and the text.
func (s *sprites) drawCell(dst *image.RGBA, l look) {
	cell := l.cell
	switch cell.Face {
	case framework.Blank:
		draw.Draw(dst, dst.Rect, image.NewUniform(s.colours.Window), image.Point{}, draw.Src)
	case framework.Closed:
		for y := range s.side {
			shade := palette.Mix(s.colours.RaisedTop, s.colours.RaisedBottom, float64(y)/float64(s.side))
			draw.Draw(dst, image.Rect(0, y, s.side, y+1), image.NewUniform(shade), image.Point{}, draw.Src)
		}
	case framework.Open:
	}
	ink := s.drawFill(dst, l)
	text, picture := cmp.Or(cell.Text, l.decor.Label), s.pieces.Piece(cell.Piece)
	if picture != nil {
		if s.scaled[cell.Piece] == nil {
			s.scaled[cell.Piece] = picture.Fill(s.side, s.side)
		}
		draw.Draw(dst, dst.Rect, s.scaled[cell.Piece], image.Point{}, draw.Over)
	} else if cell.Piece != "" && text == "" {
		text = string(cell.Char)
	}
	size := 0.62 * float64(s.side)
	if l.decor.Label != "" {
		size *= 0.72 // so that labels of one character and of three look alike
	}
	switch {
	case text == "":
	case s.bright && cell.Face == framework.Open && picture == nil && !l.decor.Solid:
		s.typeface.writeWhite(dst, text, size)
	default:
		s.typeface.Write(dst, text, size, ink)
	}
	s.drawNotes(dst, l.decor.Notes, palette.Faded(ink, 0.8))
}
