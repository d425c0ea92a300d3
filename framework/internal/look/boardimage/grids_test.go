package boardimage

import (
	"bytes"
	"image"
	"image/draw"
	"math/rand/v2"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/look/palette"
	"example.com/gridgame/framework/internal/play/geometry"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/testgame"
)

func sceneOf(t testing.TB, still *testgame.Still) scene.Scene {
	game, err := guard.Deal(t.Context(), still.Plugin(), framework.Setup{}, func(err error) { t.Error(err) })
	testgame.Must(t, err)
	return scene.Scene{Game: game}
}

func viewportOf(shown scene.Scene, area image.Point, side int) Viewport {
	v := ViewportOf(shown)
	v.Area, v.Side = area, side
	return v
}

// painted returns all of the viewport's area.
func painted(p *Painter, v Viewport, colours palette.Palette, shown scene.Scene) *image.RGBA {
	area := image.NewRGBA(image.Rectangle{Max: v.Area})
	for _, chunk := range p.Paint(v, colours, shown) {
		draw.Draw(area, chunk.Bounds.Add(v.View().Min), chunk.Pixels, image.Point{}, draw.Src)
	}
	return area
}

func pixelsOf(r image.Rectangle) (pixels []image.Point) {
	for i := range r.Dx() * r.Dy() {
		pixels = append(pixels, r.Min.Add(image.Pt(i%r.Dx(), i/r.Dx())))
	}
	return pixels
}

// randomBoard returns a board with clues on some sides, in a view that may be scrolled.
func randomBoard(t *testing.T, random *rand.Rand, grid framework.Grid, sided bool) (*testgame.Still, scene.Scene, Viewport) {
	still := &testgame.Still{Rows: 2 + random.IntN(8), Cols: 2 + random.IntN(8), Sided: sided, Shape: framework.Layout{Grid: grid}}
	for _, strip := range []*[]framework.Heading{&still.Shape.Left, &still.Shape.Top, &still.Shape.Right, &still.Shape.Bottom} {
		*strip = []framework.Heading{{Labels: []string{"1", "12", "3"}[:random.IntN(4)]}}
	}
	shown := sceneOf(t, still)
	v := viewportOf(shown, image.Pt(120+random.IntN(200), 120+random.IntN(200)), 12+random.IntN(30))
	return still, shown, v.ScrolledTo(image.Pt(random.IntN(200), random.IntN(200)))
}

func TestAClickLandsOnTheSquareThatIsPaintedThereOnEveryGrid(t *testing.T) {
	random, p := rand.New(rand.NewPCG(4, 4)), newPainter(t)
	for round := range 90 {
		still, shown, v := randomBoard(t, random, framework.Grid(round%3), false)
		before := painted(p, v, palette.Light(), shown)
		target := framework.Point{Row: random.IntN(still.Rows), Col: random.IntN(still.Cols)}
		still.Cells = map[framework.Point]framework.Cell{target: {Fill: framework.Black, Solid: true}}
		after := painted(p, v, palette.Light(), shown)
		hits := func(pixel image.Point) bool { hit, ok := v.Hit(pixel); return ok && hit.At == target }
		for _, pixel := range pixelsOf(after.Rect) {
			// The gap between two squares looks the same whatever they hold.
			inside := hits(pixel) && hits(pixel.Add(image.Pt(3, 3))) && hits(pixel.Add(image.Pt(-3, 3))) && hits(pixel.Add(image.Pt(3, -3))) && hits(pixel.Add(image.Pt(-3, -3)))
			if changed := before.At(pixel.X, pixel.Y) != after.At(pixel.X, pixel.Y); changed && !hits(pixel) || inside && !changed {
				t.Fatalf("%+v: pixel %v hits %v: %t, and shows it: %t", v, pixel, target, hits(pixel), changed)
			}
		}
	}
}

func TestAClickLandsOnTheSideThatIsPaintedThere(t *testing.T) {
	random, p, seen := rand.New(rand.NewPCG(5, 5)), newPainter(t), 0
	for range 60 {
		still, shown, v := randomBoard(t, random, framework.Squares, true)
		before := painted(p, v, palette.Light(), shown)
		at, n := framework.Point{Row: random.IntN(still.Rows), Col: random.IntN(still.Cols)}, random.IntN(4)
		var cell framework.Cell
		cell.Sides[n].Cross = true
		still.Cells = map[framework.Point]framework.Cell{at: cell}
		after := painted(p, v, palette.Light(), shown)
		for _, pixel := range pixelsOf(after.Rect) {
			if before.At(pixel.X, pixel.Y) == after.At(pixel.X, pixel.Y) {
				continue
			}
			seen++
			if hit, ok := v.Hit(pixel); !ok || hit.Place(0.38) != geometry.PlaceOf(at, geometry.Sides()[n]) {
				t.Fatalf("%+v: side %d of %v is painted at %v, which hits %+v", v, n, at, pixel, hit)
			}
		}
	}
	if seen == 0 {
		t.Error("no cross was painted")
	}
}

func TestAChangeLeavesTheSamePixelsAsPaintingAfresh(t *testing.T) {
	random, p := rand.New(rand.NewPCG(6, 6)), newPainter(t)
	for round := range 24 {
		still, shown, v := randomBoard(t, random, framework.Grid(round%4%3), round%4 == 3)
		for range 3 {
			at := framework.Point{Row: random.IntN(still.Rows), Col: random.IntN(still.Cols)}
			cell := framework.Cell{Text: "7", Region: uint16(random.IntN(2)), Corner: "2/"[:2*random.IntN(2)], Face: framework.Face(random.IntN(3))}
			cell.Sides[random.IntN(4)].Line = true
			still.Cells, shown.Touches.Crossing = map[framework.Point]framework.Cell{at: cell}, &at
			if !bytes.Equal(painted(p, v, palette.Dark(), shown).Pix, painted(newPainter(t), v, palette.Dark(), shown).Pix) {
				t.Fatalf("%+v: after %+v at %v the view differs from one painted afresh", v, cell, at)
			}
		}
	}
}

func TestAnOpaquePieceFillsAHexagon(t *testing.T) {
	shown := sceneOf(t, &testgame.Still{Rows: 1, Cols: 1, Others: framework.Cell{Piece: "blue"}, Shape: framework.Layout{Grid: framework.Hexagons}})
	got := painted(newPainter(t), viewportOf(shown, image.Pt(100, 116), 100), palette.Light(), shown)
	for _, tip := range []image.Point{{50, 8}, {50, 107}, {6, 58}, {93, 58}} {
		if got.RGBAAt(tip.X, tip.Y) != blue {
			t.Errorf("pixel %v is %v", tip, got.RGBAAt(tip.X, tip.Y))
		}
	}
	if corner := got.RGBAAt(5, 5); corner.R != 0xff || corner.G != 0xff {
		t.Errorf("beside the hexagon there is %v, want the window", corner)
	}
}

func TestAPictureTurnsClockwise(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 3, 3))
	picture.SetRGBA(1, 0, red)
	if turned(picture).RGBAAt(2, 1) != red {
		t.Error("the top did not go to the right")
	}
}

func TestALargePictureStandsBesideTheBoardUntilItIsHidden(t *testing.T) {
	p, shown := newPainter(t), sceneOf(t, &testgame.Still{Rows: 5, Cols: 9, Shape: framework.Layout{Picture: "blue"}})
	v := viewportOf(shown, image.Pt(280, 100), 20)
	if got := painted(p, v, palette.Light(), shown); v.Fit() != 20 || got.RGBAAt(2, 8) != blue || got.RGBAAt(88, 92) != blue {
		t.Errorf("with squares of %d the picture is missing", v.Fit())
	}
	shown.Hidden = true
	if painted(p, v, palette.Light(), shown).RGBAAt(50, 50) == blue {
		t.Error("a hidden board shows its picture")
	}
}

// BenchmarkPaint paints an expert's board of each grid: after a click on one square, and all of it.
func BenchmarkPaint(b *testing.B) {
	for grid, name := range geometry.GridNames() {
		still := &testgame.Still{Rows: 16, Cols: 30, Others: framework.Cell{Face: framework.Closed, Piece: "blue"}, Shape: framework.Layout{Grid: framework.Grid(grid)}}
		p, shown := newPainter(b), sceneOf(b, still)
		v, opened := viewportOf(shown, image.Pt(720, 448), 22), map[framework.Point]framework.Cell{{Row: 5, Col: 5}: {Text: "1"}}
		b.Run(name+"/click", func(b *testing.B) {
			for b.Loop() {
				still.Cells, opened = opened, still.Cells
				p.Paint(v, palette.Light(), shown)
			}
		})
		b.Run(name+"/all", func(b *testing.B) {
			for b.Loop() {
				v.Area.Y ^= 1
				p.Paint(v, palette.Light(), shown)
			}
		})
	}
}
