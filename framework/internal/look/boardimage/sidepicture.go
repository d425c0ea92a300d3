package boardimage

import (
	"image"
	"image/draw"

	"example.com/gridgame/framework/internal/play/scene"
)

// sidePicture is the large picture that a game may show to the left of its board.
type sidePicture struct {
	Chunk
	name string
}

// paintPicture brings that picture up to date, and returns its chunk if there is one.
func (p *Painter) paintPicture(shown scene.Scene, afresh bool) []Chunk {
	v, s := p.viewport, &p.picture
	room := min(v.pictureRoom(), v.View().Dy())
	side := room * 9 / 10
	if side <= 0 {
		return nil
	}
	name := shown.Game.Layout().Picture
	if shown.Hidden {
		name = ""
	}
	s.Changed = afresh || name != s.name
	if s.Changed {
		s.name, s.Pixels = name, image.NewRGBA(image.Rect(0, 0, side, side))
		s.Bounds = s.Pixels.Rect.Add(image.Pt(-v.margins().left, (v.View().Dy()-side)/2))
		cover(s.Pixels, s.Pixels.Rect, p.sprites.colours.Window)
		if picture := p.pictures.Piece(p.sprites.colours.Pieces, name); picture != nil {
			draw.Draw(s.Pixels, s.Pixels.Rect, picture.Fill(side, side), image.Point{}, draw.Over)
		}
	}
	return []Chunk{s.Chunk}
}
