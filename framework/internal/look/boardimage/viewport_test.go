package boardimage

import (
	"image"
	"math/rand/v2"
	"testing"

	"example.com/gridgame/framework"
)

func TestFitShowsTheWholeBoardInTheMiddle(t *testing.T) {
	v := Viewport{Rows: 16, Cols: 30, Area: image.Pt(1000, 700)}
	v.Side = v.Fit()
	if v.Side != 33 {
		t.Fatalf("side %d, want 33", v.Side)
	}
	if got, want := v.View(), image.Rect(5, 86, 995, 614); got != want {
		t.Errorf("view %v, want %v", got, want)
	}
	for _, outside := range []image.Point{{4, 100}, {995, 100}, {100, 85}, {100, 614}} {
		if at, ok := v.Hit(outside); ok {
			t.Errorf("pixel %v hits %v, want the margin", outside, at)
		}
	}
}

func randomViewport(random *rand.Rand) Viewport {
	v := Viewport{
		Rows: 1 + random.IntN(200), Cols: 1 + random.IntN(200),
		Area: image.Pt(200+random.IntN(900), 200+random.IntN(900)), Side: 8 + random.IntN(50),
	}
	return v.ScrolledTo(image.Pt(random.IntN(9000)-500, random.IntN(9000)-500))
}

func TestAClickLandsOnTheSquareThatIsDrawnThere(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		v := randomViewport(random)
		inView := image.Pt(random.IntN(v.View().Dx()), random.IntN(v.View().Dy()))
		hit, ok := v.Hit(inView.Add(v.View().Min))
		at := hit.At
		square := image.Pt(at.Col, at.Row)
		if !ok || !inView.In(v.square(at)) || !square.In(v.squares()) || !square.In(image.Rect(0, 0, v.Cols, v.Rows)) {
			t.Fatalf("%+v: pixel %v hits %v (%t), which is drawn at %v", v, inView, at, ok, v.square(at))
		}
	}
}

func TestShowingBringsAnySquareIntoView(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 5000 {
		v := randomViewport(random)
		at := framework.Point{Row: random.IntN(v.Rows), Col: random.IntN(v.Cols)}
		v = v.Showing(at)
		if !v.square(at).In(image.Rectangle{Max: v.View().Size()}) {
			t.Fatalf("%+v: %v is at %v", v, at, v.square(at))
		}
	}
}

func TestZoomKeepsTheSquareUnderThePointer(t *testing.T) {
	v := Viewport{Rows: 1000, Cols: 1000, Area: image.Pt(800, 600), Side: 20, Scroll: image.Pt(5000, 7000)}
	anchor := image.Pt(130, 450)
	for _, side := range []int{8, 25, 160} {
		if at, _ := v.Zoomed(side, anchor).Hit(anchor); at.At != (framework.Point{Row: 372, Col: 256}) {
			t.Errorf("at side %d the pointer is on %v", side, at)
		}
	}
}

func TestZoomingOutAndInKeepsASquareInView(t *testing.T) {
	v, at := Viewport{Rows: 1000, Cols: 1000, Area: image.Pt(840, 448), Side: 28}, framework.Point{Row: 3, Col: 3}
	for _, side := range []int{8, 28} {
		v = v.Zoomed(side, v.Anchor(at))
	}
	if got, _ := v.Hit(v.Anchor(at)); got.At != at {
		t.Errorf("the view is on %v, want %v", got, at)
	}
	if got := v.Anchor(framework.Point{Row: 900, Col: 900}); got != v.Area.Div(2) {
		t.Errorf("a square out of view anchors at %v, want the middle", got)
	}
}
