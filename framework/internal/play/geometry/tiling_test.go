package geometry

import (
	"image"
	"slices"
	"testing"

	"example.com/gridgame/framework"
)

func TestEveryPixelBelongsToTheOneSquareThatPaintsIt(t *testing.T) {
	for grid := range framework.Wrapped + 1 {
		for side := 2; side <= 41; side++ {
			tiling := Tiling{Board: Board{Rows: 3, Cols: 3, Grid: grid}, Side: side}
			extent, painted := tiling.Extent(), map[image.Point]int{}
			covering := tiling.Covering(extent)
			for _, square := range pointsIn(covering) {
				at := framework.Point{Row: square.Y, Col: square.X}
				for _, band := range tiling.Bands() {
					for _, pixel := range pointsIn(band.Add(tiling.Bounds(at).Min).Intersect(extent)) {
						painted[pixel]++
						if under := tiling.Under(pixel); under != at {
							t.Fatalf("%+v: %v paints %v, which is said to be on %v", tiling, at, pixel, under)
						}
					}
				}
			}
			if len(painted) != extent.Dx()*extent.Dy() {
				t.Fatalf("%+v: %d pixels of %v are painted", tiling, len(painted), extent)
			}
		}
	}
}

func pointsIn(r image.Rectangle) (points []image.Point) {
	for i := range r.Dx() * r.Dy() {
		points = append(points, r.Min.Add(image.Pt(i%r.Dx(), i/r.Dx())))
	}
	return points
}

func TestHexagonsThatTouchAreTheGamesNeighbours(t *testing.T) {
	tiling := Tiling{Board: Board{Rows: 5, Cols: 5, Grid: framework.Hexagons}, Side: 40}
	for _, at := range []framework.Point{{Row: 1, Col: 2}, {Row: 2, Col: 2}} {
		bounds, neighbours := tiling.Bounds(at), framework.Hexagons.Neighbours(at, 5, 5)
		middle := bounds.Min.Add(bounds.Max).Div(2)
		for i, way := range []image.Point{{24, 0}, {12, 21}, {-12, 21}, {-24, 0}, {-12, -21}, {12, -21}} {
			if beyond := tiling.Under(middle.Add(way)); beyond != AroundHexagon(at)[i] || !slices.Contains(neighbours, beyond) {
				t.Errorf("beyond side %d of %v lies %v, and its neighbours are %v", i, at, beyond, neighbours)
			}
		}
	}
}

func TestAPlaceHasTheCanonicalNameOfItsSide(t *testing.T) {
	board := Board{Rows: 3, Cols: 2, Sided: true}
	for _, square := range pointsIn(image.Rect(0, 0, 2, 3)) {
		for _, side := range Sides() {
			named := framework.SquareSide{At: framework.Point{Row: square.Y, Col: square.X}, Side: side}
			if got, want := board.SideAt(PlaceOf(named.At, side)), named.Canonical(3, 2); got != want {
				t.Errorf("%v is named %v, want %v", named, got, want)
			}
		}
	}
}
