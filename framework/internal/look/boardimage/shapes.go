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
func roundedSquare(low, high, radius float64) shape {
	middle, reach := (low+high)/2, (high-low)/2-radius
	return func(x, y float64) float64 {
		dx, dy := math.Abs(x-middle)-reach, math.Abs(y-middle)-reach
		return math.Hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - radius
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
	for y := range dst.Rect.Dy() {
		for x := range dst.Rect.Dx() {
			weight := share * min(0.5-s(float64(x)+0.5, float64(y)+0.5), 1)
			if weight <= 0 {
				continue
			}
			pixel := dst.Pix[dst.PixOffset(x, y):]
			for i, value := range to {
				pixel[i] = uint8(float64(value)*weight + float64(pixel[i])*(1-weight) + 0.5)
			}
		}
	}
}
