package pictures

import (
	"image"
	"testing"
)

func TestFillKeepsTheMiddleOfAnyShape(t *testing.T) {
	for name, pixels := range map[string]*image.RGBA{
		"1x1":    painted(1, 1, image.Rect(0, 0, 1, 1)),
		"1x5000": painted(1, 5000, image.Rect(0, 2490, 1, 2510)),
		"5000x1": painted(5000, 1, image.Rect(2490, 0, 2510, 1)),
		"wide":   painted(300, 100, image.Rect(100, 0, 200, 100)),
	} {
		picture := newBitmap(pixels, 64)
		if got := sketch(picture, 3, 3); got != "RRR RRR RRR" || !picture.Fill(0, 5).Rect.Empty() {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestALargePictureIsKeptSmall(t *testing.T) {
	if got := newBitmap(painted(400, 100, image.Rectangle{}), 20).pixels.Bounds().Size(); got != image.Pt(40, 10) {
		t.Errorf("got %v", got)
	}
}

func TestAPictureForGrayKeepsItsBrightness(t *testing.T) {
	jpeg := image.NewYCbCr(image.Rect(0, 0, 2, 2), image.YCbCrSubsampleRatio420)
	copy(jpeg.Y, []uint8{10, 80, 160, 240})
	gray := ForGray(bitmap{jpeg}).Fill(2, 2)
	for i, want := range jpeg.Y {
		if got := gray.RGBAAt(i%2, i/2); got.R != want || got.G != want || got.B != want {
			t.Errorf("pixel %d is %v, want the gray %d", i, got, want)
		}
	}
}
