package boardimage

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strconv"
	"testing"
	"testing/fstest"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/look/palette"
	"example.com/gridgame/framework/internal/look/pictures"
	"example.com/gridgame/framework/internal/testgame"
)

// painterOver returns a painter whose background is a gray picture of some size.
func painterOver(t *testing.T, size image.Point, level func(x, y int) uint8) *Painter {
	picture, file := image.NewGray(image.Rectangle{Max: size}), &bytes.Buffer{}
	for _, pixel := range pixelsOf(picture.Rect) {
		picture.SetGray(pixel.X, pixel.Y, color.Gray{Y: level(pixel.X, pixel.Y)})
	}
	testgame.Must(t, png.Encode(file, picture))
	set, _ := pictures.Load(t.TempDir(), fstest.MapFS{"Backgrounds/bkgd.png": {Data: file.Bytes()}})
	return NewPainter(set, newPainter(t).typeface)
}

func picturedStyles() map[string]palette.Palette {
	return map[string]palette.Palette{"light": palette.Light(), "dark": palette.Dark(), "classic": palette.Classic(false), "dark classic": palette.Classic(true)}
}

// leastContrast returns the lowest contrast between the middle of a number's strokes and any
// pixel that touches its outline. Glyph holds the number alone, from the corner of the board.
func leastContrast(board, glyph *image.RGBA) float64 {
	var ink color.Color
	var around []color.Color
	most := uint8(0)
	for _, pixel := range pixelsOf(glyph.Rect) {
		alpha, at := glyph.RGBAAt(pixel.X, pixel.Y).A, pixel.Sub(glyph.Rect.Min)
		if alpha > most {
			most, ink = alpha, board.At(at.X, at.Y)
		}
		for _, step := range pixelsOf(image.Rect(-1, -1, 2, 2)) {
			if alpha == 0 && glyph.RGBAAt(pixel.X+step.X, pixel.Y+step.Y).A >= 0x80 {
				around = append(around, board.At(at.X, at.Y))
			}
		}
	}
	least := 0.0
	for i, ground := range around {
		if ratio := testgame.Contrast(ink, ground); i == 0 || ratio < least {
			least = ratio
		}
	}
	return least
}

func TestEveryNumberReadsOverAnyPicture(t *testing.T) {
	for picture, level := range map[string]func(x, y int) uint8{
		"white": func(_, _ int) uint8 { return 0xff }, "black": func(_, _ int) uint8 { return 0 },
		"checkered": func(x, y int) uint8 { return uint8((x/3 + y/3) % 2 * 0xff) },
	} {
		for _, side := range []int{16, 22, 64} {
			p := painterOver(t, image.Pt(side, side), level)
			for name, colours := range picturedStyles() {
				for n := range 4 * int(framework.Black) {
					still := &testgame.Still{Rows: 1, Cols: 1, Won: n%2 == 1, Shape: framework.Layout{Grid: framework.Grid(n / 2 % 2)}}
					still.Others = framework.Cell{Text: strconv.Itoa(n / 4), Color: framework.Color(n / 4)}
					shown := sceneOf(t, still)
					v := viewportOf(shown, image.Point{}, side)
					v.Area = v.Board()
					board := painted(p, v, colours, shown)
					glyph := image.NewRGBA(p.sprites.bounds)
					p.sprites.write(glyph, look{cell: still.Others}, still.Others.Text, palette.Black())
					if least := leastContrast(board, glyph); least < 4.5 {
						t.Errorf("%s over %s, at %d pixels: %+v has a contrast of %.2f", name, picture, side, still, least)
					}
				}
			}
		}
	}
}

func TestThePictureIsSharpAndStrongEvenIfItIsDull(t *testing.T) {
	shown := sceneOf(t, &testgame.Still{Rows: 1, Cols: 1})
	for _, levels := range [][2]uint8{{0, 0xff}, {0x10, 0x70}, {0x9f, 0xff}} {
		p := painterOver(t, image.Pt(100, 100), func(x, _ int) uint8 { return levels[x/50] })
		for name, colours := range picturedStyles() {
			board := painted(p, viewportOf(shown, image.Pt(100, 100), 100), colours, shown)
			if ratio := testgame.Contrast(board.At(48, 50), board.At(51, 50)); ratio < 2.5 {
				t.Errorf("%s: an edge between the levels %v has a contrast of %.2f", name, levels, ratio)
			}
		}
	}
}
