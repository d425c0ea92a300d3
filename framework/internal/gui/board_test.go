package gui

import (
	"context"
	"image"
	"image/color"
	"image/jpeg"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/gui/fynefix"
	"example.com/gridgame/framework/internal/look/palette"
	"example.com/gridgame/framework/internal/play/geometry"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/testgame"
)

func TestReachLightsUpAndLooksPressed(t *testing.T) {
	p := sitDown(t, digConfig(t))
	want := func(touch scene.Touch) {
		t.Helper()
		if got := p.frame.board.shown.Touches.Places; len(got) != 2 || got[geometry.PlaceOf(framework.Point{Col: 1}, 0)] != touch || got[geometry.PlaceOf(framework.Point{Col: 2}, 0)] != touch {
			t.Errorf("the touches are %v, want %v on squares 2 and 3", got, touch)
		}
	}
	p.frame.board.MouseIn(p.mouse(2, 0))
	want(scene.Hovered)
	p.frame.board.MouseDown(p.mouse(2, desktop.MouseButtonPrimary))
	want(scene.Pressed)
}

func TestKeyboardPlays(t *testing.T) {
	p := sitDown(t, digConfig(t))
	p.write(" ")
	p.wantBoard("....") // The first key only shows where the cursor is.
	p.write("f")
	p.press(fyne.KeyRight, fyne.KeyReturn, fyne.KeyEnd, fyne.KeyRight)
	p.write(" ")
	p.wantBoard("Fo.o")
	p.write("3")
	p.sees("Solved!")
}

func TestWinningWithSpaceTypesNothingIntoTheName(t *testing.T) {
	p := sitDown(t, digConfig(t))
	p.write("23")
	p.press(fyne.KeyEnd)
	p.write(" ")
	if name := p.window.Canvas().Focused().(*fynefix.Entry).Text; name != "" {
		t.Errorf("the name is %q", name)
	}
}

func TestBoardFitsAnyWindow(t *testing.T) {
	p := sitDown(t, longConfig(t, "30"))
	for _, size := range []fyne.Size{{Width: 577, Height: 400}, {Width: 1903, Height: 1111}} {
		p.window.Resize(size)
		v := p.frame.board.viewport
		if v.View().Size() != v.Board() || v.Area.X-v.Board().X >= v.Cols || p.frame.board.across.Visible() {
			t.Errorf("in %v the viewport is %+v", size, v)
		}
	}
}

func TestLargeBoardScrollsAndZooms(t *testing.T) {
	p := sitDown(t, longConfig(t, "1000"))
	b := p.frame.board
	if !b.across.Visible() || b.down.Visible() || b.viewport.Side != scrollingSide {
		t.Fatalf("want one scrollbar and ordinary squares, got %+v", b.viewport)
	}
	if end := b.across.Position().Add(b.across.Size()); end.X > b.Size().Width || end.Y > b.Size().Height {
		t.Errorf("the scrollbar ends at %v, where Fyne clips it to %v", end, b.Size())
	}
	b.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: -250}})
	p.click(40)
	if b.viewport.Scroll.X != 750 || p.frame.game.View().Scene.Game.Cell(framework.Point{Col: 39}).Char != 'o' {
		t.Errorf("after scrolling to %v, square 40 is not dug", b.viewport.Scroll)
	}
	p.press(fyne.KeyEnd)
	if got, want := b.viewport.Scroll.X+b.viewport.Area.X, b.viewport.Board().X; got != want {
		t.Errorf("End shows up to pixel %d, want %d", got, want)
	}
	b.across.Tapped(&fyne.PointEvent{})
	p.choose("Zoom In")
	if b.viewport.Side != 35 || b.viewport.Scroll.X > b.viewport.Area.X {
		t.Errorf("zoomed in at the start, the viewport is %+v", b.viewport)
	}
	p.choose("Fit to Window")
	if b.viewport.View().Size() != b.viewport.Board() || b.across.Visible() || b.chosen.Side != 0 {
		t.Errorf("fitted, the viewport is %+v", b.viewport)
	}
}

func TestAClickOnAnOverviewZoomsInAndPlaysNothing(t *testing.T) {
	p := sitDown(t, longConfig(t, "1000"))
	b := p.frame.board
	p.choose("Fit to Window")
	p.choose("Zoom Out")
	e := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary}
	e.Position = b.placeOf(framework.Waypoint{Col: 700})
	b.MouseDown(e)
	b.MouseUp(e)
	b.Tapped(&e.PointEvent)
	hit, _ := b.viewport.Hit(b.pixelAt(e.Position))
	at := hit.At
	if b.shown.Moves != 0 || b.chosen.Side != scrollingSide || at.Col < 697 || at.Col > 702 {
		t.Errorf("after %d moves the pointer is on %v of %+v", b.shown.Moves, at, b.viewport)
	}
}

func TestARememberedZoomOutlivesANewGameAndAnotherBoard(t *testing.T) {
	config := longConfig(t, "30")
	config.Settings.Values = framework.Options{"zoom": "50 on 30x1"}
	p := sitDown(t, config)
	p.choose("New Game")
	for _, length := range []string{"4", "30"} {
		p.frame.act(func() { p.frame.game.Line("preferences length " + length) })
		p.await(func() bool { return !p.frame.game.Busy() })
		if zoomed := p.frame.board.viewport.Side == 50; zoomed != (length == "30") {
			t.Errorf("with %s squares the viewport is %+v", length, p.frame.board.viewport)
		}
	}
	if p.frame.board.viewport.Side != 50 || p.frame.board.chosen.Side != 50 {
		t.Errorf("the viewport is %+v", p.frame.board.viewport)
	}
}

func TestALookReachesTheBoardAndTheWindowAtOnce(t *testing.T) {
	p := sitDown(t, digConfig(t))
	b, v := p.frame.board, p.frame.game.View()
	for look, want := range map[view.Look]palette.Palette{
		{Scheme: view.Light, Style: view.Classic}: palette.Classic(false), {Scheme: view.Dark, Style: view.HighContrast}: palette.HighContrast(true),
	} {
		v.Look = look
		b.show(v, view.News{})
		square := color.NRGBAModel.Convert(b.chunks[0].Image.At(b.viewport.Side/2, b.viewport.Side/2))
		if window := theme.Color(theme.ColorNameBackground); window != want.Window || square != want.RaisedTop {
			t.Errorf("in %+v the window is %v and a square %v", look, window, square)
		}
	}
}

func TestATrailEndsAtThePointer(t *testing.T) {
	p := sitDown(t, digConfig(t))
	b, v := p.frame.board, p.frame.game.View()
	for _, points := range []int{1, 2, 500} {
		v.Replay = &view.Replay{Trail: append(make([]framework.Waypoint, points-1), framework.Waypoint{Row: 0.5, Col: 2.5})}
		b.show(v, view.News{})
		middle := b.trail.pointer.Position().AddXY(b.trail.pointer.Size().Width/2, b.trail.pointer.Size().Height/2)
		if want := p.mouse(3, 0).Position; middle != want || !b.trail.root.Visible() || b.trail.lines[0].Visible() != (points > 1) {
			t.Errorf("after %d points the pointer is at %v, want %v", points, middle, want)
		}
	}
	p.frame.draw()
	if b.trail.root.Visible() {
		t.Error("the trail outlives its replay")
	}
}

func TestAHintIsBroughtIntoViewOnce(t *testing.T) {
	config := longConfig(t, "1000")
	far := framework.Move{Verb: "dig", At: framework.Point{Col: 700}}
	config.Plugin.Buttons = []framework.Button{{Label: "Far", Key: 'F', Do: func(h *framework.Host) {
		h.Advise(func(context.Context, framework.Game) (framework.Advice, error) {
			return framework.Advice{Suggest: &far}, nil
		})
	}}}
	p := sitDown(t, config)
	b := p.frame.board
	p.alt('F')
	if b.viewport != b.viewport.Showing(far.At) {
		t.Errorf("the view is at %v", b.viewport.Scroll)
	}
	b.scrollTo(image.Point{})
	if b.viewport.Scroll.X != 0 {
		t.Error("the player cannot scroll away again")
	}
}

func TestALargePictureIsFoundDamagedOnceTheWindowIsUp(t *testing.T) {
	config := digConfig(t)
	var file strings.Builder
	testgame.Must(t, jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, 1500, 1000)), nil))
	testgame.WriteFile(t, string(config.Folder), "Backgrounds/bkgd.jpg", file.String()[:file.Len()/2])
	p := sitDown(t, config)
	p.await(func() bool { return strings.Contains(p.log.String(), "bkgd.jpg: the picture is damaged") })
	p.sees("damaged")
}
