package boardimage

import (
	"image"
	"image/color"
)

// drawHalo paints a calm ground behind whatever is written on a layer, so that it reads on any
// picture. The ground is whole for some pixels around the writing, and then fades over some more.
func drawHalo(dst, written *image.RGBA, whole, fading float64, ground color.NRGBA) {
	distances, width := distancesTo(written), written.Rect.Dx()
	for i, distance := range distances {
		if share := min((whole+fading-float64(distance))/fading, 1); share > 0 {
			smooth := share * share * (3 - 2*share)
			pixel := dst.Pix[dst.PixOffset(written.Rect.Min.X+i%width, written.Rect.Min.Y+i/width):]
			mix(pixel, [4]uint8{ground.R, ground.G, ground.B, 0xff}, smooth*float64(ground.A)/0xff)
		}
	}
}

// distancesTo returns, row by row, about how far each pixel of a layer is from the nearest one
// that is written on. Two sweeps carry the distances on, first downwards and then back.
func distancesTo(written *image.RGBA) []float32 {
	const far, diagonal = 1e6, 1.414
	width, height := written.Rect.Dx(), written.Rect.Dy()
	distances := make([]float32, width*height)
	for i := range distances {
		distances[i] = far
		if alpha := written.Pix[4*i+3]; alpha > 0x10 {
			distances[i] = 1 - float32(alpha)/0xff
		}
	}
	from := func(x, y int, step float32) float32 {
		if x < 0 || x >= width || y < 0 || y >= height {
			return far
		}
		return distances[y*width+x] + step
	}
	sweep := func(i, back int) {
		x, y := i%width, i/width
		distances[i] = min(distances[i], from(x+back, y, 1), from(x, y+back, 1), from(x-1, y+back, diagonal), from(x+1, y+back, diagonal))
	}
	for i := range distances {
		sweep(i, -1)
	}
	for i := range distances {
		sweep(len(distances)-1-i, 1)
	}
	return distances
}
