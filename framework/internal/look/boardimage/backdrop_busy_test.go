package boardimage

import (
	"image"
	"image/color"
	"testing"
)

func TestOnlyAPictureFullOfFineDetailIsSoftened(t *testing.T) {
	for block, want := range map[int]bool{1: true, 4: true, 60: false} {
		checkered := image.NewRGBA(image.Rect(0, 0, 301, 200))
		for i := range 301 * 200 {
			x, y := i%301, i/301
			checkered.Set(x, y, color.Gray{Y: uint8((x/block + y/block) % 2 * 0xff)})
		}
		if got := isBusy(checkered); got != want {
			t.Errorf("squares of %d pixels are busy: %t", block, got)
		}
	}
}
