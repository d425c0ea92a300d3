package pictures

import (
	"image"
	"math"

	"golang.org/x/image/draw"
)

// bitmap is a picture made of pixels.
type bitmap struct{ pixels image.Image }

func newBitmap(pixels image.Image, side int) bitmap {
	size := pixels.Bounds().Size()
	shrink := math.Sqrt(float64(side) * float64(side) / float64(size.X*size.Y))
	if shrink >= 1 {
		return bitmap{pixels}
	}
	return bitmap{bitmap{pixels}.Fill(scaled(size.X, shrink), scaled(size.Y, shrink))}
}

// ForGray returns a picture with the same brightness, for a caller that has no use for its colours.
// A JPEG keeps its brightness apart, and that alone is scaled several times as fast.
func ForGray(p Picture) Picture {
	if b, isBitmap := p.(bitmap); isBitmap {
		if jpeg, hasPlanes := b.pixels.(*image.YCbCr); hasPlanes {
			return bitmap{&image.Gray{Pix: jpeg.Y, Stride: jpeg.YStride, Rect: jpeg.Rect}}
		}
	}
	return p
}

func scaled(length int, factor float64) int { return max(1, int(math.Round(float64(length)*factor))) }

func (b bitmap) Fill(width, height int) *image.RGBA {
	if width < 1 || height < 1 {
		return &image.RGBA{}
	}
	all := b.pixels.Bounds()
	step := min(float64(all.Dx())/float64(width), float64(all.Dy())/float64(height))
	kept := image.Rect(0, 0, scaled(width, step), scaled(height, step))
	kept = kept.Add(all.Min).Add(all.Size().Sub(kept.Size()).Div(2))

	// The best filter is too slow for more than a piece.
	const small = 600 * 600
	var scaler draw.Scaler = draw.ApproxBiLinear
	if kept.Dx()*kept.Dy() <= small && width*height <= small {
		scaler = draw.CatmullRom
	}
	out := image.NewRGBA(image.Rect(0, 0, width, height))
	scaler.Scale(out, out.Bounds(), b.pixels, kept, draw.Src, nil)
	return out
}
