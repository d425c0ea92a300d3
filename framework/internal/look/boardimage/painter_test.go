package boardimage

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"slices"
	"strconv"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/gobold"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/look/palette"
	"example.com/gridgame/framework/internal/look/pictures"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/testgame"
)

var red, blue = color.RGBA{R: 0xff, A: 0xff}, color.RGBA{B: 0xff, A: 0xff}

// newPainter has a red background, and a blue piece named "blue".
func newPainter(t testing.TB) *Painter {
	plain := func(c color.RGBA) *fstest.MapFile {
		picture, file := image.NewRGBA(image.Rect(0, 0, 30, 7)), &bytes.Buffer{}
		draw.Draw(picture, picture.Rect, image.NewUniform(c), image.Point{}, draw.Src)
		testgame.Must(t, png.Encode(file, picture))
		return &fstest.MapFile{Data: file.Bytes()}
	}
	set, _ := pictures.Load(t.TempDir(), fstest.MapFS{"Backgrounds/bkgd.png": plain(red), "PieceImages/blue.png": plain(blue)})
	typeface, err := ParseTypeface(gobold.TTF)
	testgame.Must(t, err)
	return NewPainter(set, typeface)
}

// dealt returns a row of squares with its bomb on the first.
func dealt(t testing.TB, length int) (scene.Scene, Viewport) {
	setup := framework.Setup{Number: 1, Options: framework.Options{"length": strconv.Itoa(length)}}
	game, err := guard.Deal(t.Context(), testgame.Plugin(testgame.Config{}), setup, func(err error) { t.Error(err) })
	testgame.Must(t, err)
	return scene.Scene{Game: game}, Viewport{Rows: 1, Cols: length, Area: image.Pt(600, 40), Side: 40}
}

func play(t testing.TB, shown scene.Scene, m framework.Move) {
	_, err := shown.Game.Play(m)
	testgame.Must(t, err)
}

func joined(chunks []Chunk) *image.RGBA {
	whole := image.NewRGBA(image.Rectangle{Max: chunks[len(chunks)-1].Bounds.Max})
	for _, chunk := range chunks {
		draw.Draw(whole, chunk.Bounds, chunk.Pixels, image.Point{}, draw.Src)
	}
	return whole
}

func TestAMoveRepaintsOnlyItsChunks(t *testing.T) {
	p := newPainter(t)
	shown, v := dealt(t, 15)
	p.Paint(v, palette.Light(), shown)
	for _, step := range []struct {
		square int
		want   []bool
	}{{2, []bool{true, false, false}}, {7, []bool{true, true, false}}, {7, []bool{false, false, false}}} {
		play(t, shown, testgame.Dig(step.square))
		chunks := p.Paint(v, palette.Light(), shown)
		var changed []bool
		for _, chunk := range chunks {
			changed = append(changed, chunk.Changed)
		}
		if !slices.Equal(changed, step.want) {
			t.Errorf("digging %d changed %v, want %v", step.square, changed, step.want)
		}
		if fresh := newPainter(t).Paint(v, palette.Light(), shown); !bytes.Equal(joined(chunks).Pix, joined(fresh).Pix) {
			t.Errorf("after digging %d the view differs from one painted afresh", step.square)
		}
	}
}

func TestTheBackgroundIsGrayUntilAWin(t *testing.T) {
	p := newPainter(t)
	shown, v := dealt(t, 3)
	play(t, shown, testgame.Dig(2))
	for _, colours := range []palette.Palette{palette.Light(), palette.Dark()} {
		got := joined(p.Paint(v, colours, shown)).RGBAAt(60, 20)
		if got.R != got.G || got.G != got.B || got.R <= colours.Shadow || got.R >= colours.Highlight {
			t.Errorf("an open square is %v, want a gray from %d to %d", got, colours.Shadow, colours.Highlight)
		}
	}
	play(t, shown, testgame.Dig(3))
	if got := joined(p.Paint(v, palette.Dark(), shown)).RGBAAt(60, 20); got != red {
		t.Errorf("after the win it is %v, want %v", got, red)
	}
}

func TestEveryLookIsItsOwnEvenInGray(t *testing.T) {
	closed := framework.Cell{Face: framework.Closed}
	looks := []look{
		{cell: closed}, {}, {cell: framework.Cell{Face: framework.Blank}}, {cell: framework.Cell{Text: "1"}},
		{cell: framework.Cell{Text: "a long text"}}, {cell: framework.Cell{Piece: "blue"}},
		{cell: framework.Cell{Piece: "missing", Char: 'M'}},
		{cell: closed, touch: scene.Hovered}, {cell: closed, touch: scene.Pressed}, {cell: closed, touch: scene.Cursor},
	}
	for mark := framework.Evidence; mark <= framework.Guess; mark++ {
		looks = append(looks, look{cell: closed, mark: mark})
	}
	for i := range looks {
		looks[i].percent = noOdds
	}
	looks = append(looks, look{cell: closed}, look{cell: closed, percent: 1}, look{cell: closed, percent: 100})

	p, seen := newPainter(t), map[string]look{}
	drawer := newSprites(style{width: 28, colours: palette.Light()}, p.pictures, p.typeface)
	for _, l := range looks {
		gray := image.NewGray(image.Rect(0, 0, 28, 28))
		draw.Draw(gray, gray.Rect, drawer.of(l), image.Point{}, draw.Src)
		if twin, taken := seen[string(gray.Pix)]; taken {
			t.Errorf("%+v looks like %+v", l, twin)
		}
		seen[string(gray.Pix)] = l
	}
	if got := drawer.of(look{cell: framework.Cell{Piece: "blue"}, percent: noOdds}).RGBAAt(14, 14); got != blue {
		t.Errorf("the piece is %v, want %v", got, blue)
	}
}
