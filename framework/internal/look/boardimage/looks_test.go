package boardimage

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/look/palette"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/testgame"
)

func TestNoBadgeCoversADigit(t *testing.T) {
	p := newPainter(t)
	for _, side := range []int{16, 22, 28, 44, 64} {
		drawer := newSprites(style{width: side, colours: palette.Light()}, p.pictures, p.typeface)
		for _, mark := range []framework.Mark{framework.Safe, framework.Danger, framework.Guess, framework.Wrong, framework.Known, framework.Signed} {
			for digit := '1'; digit <= '9'; digit++ {
				l := look{cell: framework.Cell{Face: framework.Closed, Text: string(digit)}, mark: mark}
				text, marked := image.NewRGBA(image.Rect(0, 0, side, side)), image.NewRGBA(image.Rect(0, 0, side, side))
				place, size := drawer.textPlace(l)
				p.typeface.Write(text.SubImage(place).(*image.RGBA), l.cell.Text, size, color.Black)
				drawer.drawMark(marked, l)
				if overlap(text, marked) {
					t.Errorf("at side %d, mark %d covers the %c", side, mark, digit)
				}
			}
		}
	}
}

func overlap(a, b *image.RGBA) bool {
	for alpha := 3; alpha < len(a.Pix); alpha += 4 {
		if a.Pix[alpha] > 0x80 && b.Pix[alpha] > 0x80 {
			return true
		}
	}
	return false
}

func TestAPauseLooksLikeNoGameAndLeavesNoTrace(t *testing.T) {
	p := newPainter(t)
	shown, v := dealt(t, 15)
	fresh, paused := joined(p.Paint(v, palette.Light(), shown)), shown
	paused.Hidden, paused.Paused = true, true
	curtain := joined(p.Paint(v, palette.Light(), paused))
	if curtain.RGBAAt(40, 20) != curtain.RGBAAt(20, 20) || curtain.RGBAAt(300, 20) == curtain.RGBAAt(20, 20) {
		t.Error("want no squares, and a sign in the middle")
	}
	if again := joined(p.Paint(v, palette.Light(), shown)); !bytes.Equal(again.Pix, fresh.Pix) {
		t.Error("the board differs after the pause")
	}
}

func TestABareBoardHasNoPictureEvenAfterAWin(t *testing.T) {
	shown, v := dealt(t, 3)
	play(t, shown, testgame.Dig(2))
	play(t, shown, testgame.Dig(3))
	if got := joined(newPainter(t).Paint(v, palette.Light().Bare(), shown)).RGBAAt(60, 20); got.R != got.B {
		t.Errorf("an open square is %v", got)
	}
}

// field is a board of closed squares, of which a move opens a whole row.
type field struct {
	framework.Game
	rows, cols int
	open       map[int]bool
}

func (f field) Size() (rows, cols int) { return f.rows, f.cols }

func (f field) Cell(p framework.Point) framework.Cell {
	if f.open[p.Row] {
		return framework.Cell{Char: 'o'}
	}
	return framework.Cell{Char: '.', Face: framework.Closed, Piece: "blue"}
}

func overviewOf(t testing.TB, f field, area image.Point) (scene.Scene, Viewport) {
	plugin := testgame.Plugin(testgame.Config{})
	deal := plugin.Deal
	plugin.Deal = func(ctx context.Context, setup framework.Setup) (_ framework.Game, err error) {
		f.Game, err = deal(ctx, setup)
		return f, err
	}
	game, err := guard.Deal(t.Context(), plugin, framework.Setup{Number: 1, Options: framework.Options{"length": "4"}}, func(err error) { t.Error(err) })
	testgame.Must(t, err)
	return scene.Scene{Game: game}, Viewport{Rows: f.rows, Cols: f.cols, Area: area}.Fitted()
}

func TestAnyBoardFitsAndEveryPixelHasASquare(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range 5000 {
		v := Viewport{Rows: 1 + random.IntN(1000), Cols: 1 + random.IntN(1000), Area: image.Pt(1+random.IntN(1500), 1+random.IntN(1500))}.Fitted()
		if size := v.View().Size(); size != v.Board() || v.View().Empty() || v.Overview() && (v.squaresIn(size.X-1) >= v.Cols || v.squaresIn(size.Y-1) >= v.Rows) {
			t.Fatalf("%+v shows %v of %v", v, size, v.Board())
		}
	}
}

func TestAnOverviewFollowsTheGameAndTheCursor(t *testing.T) {
	p, f := newPainter(t), field{rows: 1000, cols: 1000, open: map[int]bool{}}
	shown, v := overviewOf(t, f, image.Pt(600, 500))
	closed := joined(p.Paint(v, palette.Light(), shown))
	shown.Touches.AddSquares([]framework.Point{{Row: 512, Col: 512}}, scene.Cursor)
	pointed := joined(p.Paint(v, palette.Light(), shown))
	shown.Touches = scene.Touches{}
	if left := joined(p.Paint(v, palette.Light(), shown)); bytes.Equal(pointed.Pix, closed.Pix) || !bytes.Equal(left.Pix, closed.Pix) {
		t.Error("want the cursor to show, and to leave no trace")
	}
	f.open[600] = true
	p.Animate(nil, shown)
	if got := joined(p.Paint(v, palette.Light(), shown)); got.Rect.Max != image.Pt(500, 500) || got.RGBAAt(9, 299) != blue || got.RGBAAt(9, 300) == blue {
		t.Errorf("in %v the open row is %v, under %v", got.Rect, got.RGBAAt(9, 300), got.RGBAAt(9, 299))
	}
}

func BenchmarkOverview(b *testing.B) {
	p := newPainter(b)
	shown, v := overviewOf(b, field{rows: 1000, cols: 1000}, image.Pt(660, 448))
	b.Run("after a move", func(b *testing.B) {
		for b.Loop() {
			p.Animate(nil, shown)
			p.Paint(v, palette.Light(), shown)
		}
	})
	b.Run("unchanged", func(b *testing.B) {
		for b.Loop() {
			p.Paint(v, palette.Light(), shown)
		}
	})
}
