package boardimage

import (
	"image"
	"image/color"
	"math"
)

// shape gives the distance in pixels from a point to its edge, negative inside.
// That is all it takes to draw the edge smoothly at any size.
type shape func(x, y float64) float64

// roundedSquare returns the square from low to high along both axes.
func roundedSquare(low, high, radius float64) shape { return roundedRect(low, low, high, high, radius) }

func roundedRect(left, top, right, bottom, radius float64) shape {
	return func(x, y float64) float64 {
		dx, dy := max(left-x, x-right)+radius, max(top-y, y-bottom)+radius
		return math.Hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - radius
	}
}

func disc(middleX, middleY, radius float64) shape {
	return func(x, y float64) float64 { return math.Hypot(x-middleX, y-middleY) - radius }
}

// hexagon returns the one that stands on a point and fills some bounds, less an inset.
func hexagon(bounds image.Rectangle, inset, radius float64) shape {
	const sin60, tan30 = 0.8660254, 0.5773503
	width, height := float64(bounds.Dx()), float64(bounds.Dy())
	reach := width/2 - inset - radius
	return func(x, y float64) float64 {
		// Whole pixels make the bounds a little too high or too low for a regular hexagon.
		x, y = math.Abs(x-float64(bounds.Min.X)-width/2), math.Abs(y-float64(bounds.Min.Y)-height/2)*width/(height*sin60)
		// A point nearer to a slanting side is mirrored, so that the upright one answers for it.
		if beyond := y*sin60 - x/2; beyond > 0 {
			x, y = x+beyond, y-2*beyond*sin60
		}
		return math.Copysign(math.Hypot(x-reach, max(math.Abs(y)-reach*tan30, 0)), x-reach) - radius
	}
}

// stroke returns a line with round ends through points, given as x, y, x, y, ….
func stroke(width float64, points ...float64) shape {
	return func(x, y float64) float64 {
		nearest := math.Inf(1)
		for i := 0; i+3 < len(points); i += 2 {
			px, py, dx, dy := x-points[i], y-points[i+1], points[i+2]-points[i], points[i+3]-points[i+1]
			along := min(max((px*dx+py*dy)/(dx*dx+dy*dy), 0), 1)
			nearest = min(nearest, math.Hypot(px-along*dx, py-along*dy))
		}
		return nearest - width/2
	}
}

func (s shape) outside() shape { return func(x, y float64) float64 { return -s(x, y) } }

// rim returns the band that lies between two depths inside the shape's edge.
func (s shape) rim(from, to float64) shape {
	return func(x, y float64) float64 { d := s(x, y); return max(d+from, -d-to) }
}

// fill paints a shape over an image.
func fill(dst *image.RGBA, s shape, c color.NRGBA) {
	blend(dst, s, [4]uint8{c.R, c.G, c.B, 0xff}, float64(c.A)/0xff)
}

// erase makes a shape of an image transparent.
func erase(dst *image.RGBA, s shape) { blend(dst, s, [4]uint8{}, 1) }

// blend moves the pixels inside a shape a share of the way to a value.
func blend(dst *image.RGBA, s shape, to [4]uint8, share float64) {
	for y := dst.Rect.Min.Y; y < dst.Rect.Max.Y; y++ {
		for x := dst.Rect.Min.X; x < dst.Rect.Max.X; x++ {
			if weight := share * min(0.5-s(float64(x)+0.5, float64(y)+0.5), 1); weight > 0 {
				mix(dst.Pix[dst.PixOffset(x, y):], to, weight)
			}
		}
	}
}

// mix moves one pixel a share of the way to a value.
func mix(pixel []uint8, to [4]uint8, share float64) {
	for i, value := range to {
		pixel[i] = uint8(float64(value)*share + float64(pixel[i])*(1-share) + 0.5)
	}
}

// within returns a part of an image, which shares its pixels.
func within(whole *image.RGBA, part image.Rectangle) *image.RGBA {
	return whole.SubImage(part).(*image.RGBA)
}
