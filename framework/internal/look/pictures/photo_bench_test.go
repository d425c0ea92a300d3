package pictures

import (
	"encoding/binary"
	"fmt"
	"image"
	"testing"

	"example.com/gridgame/framework/internal/testgame"
)

// BenchmarkDecodePhoto decodes a phone's photo of 12 megapixels as a background, both as it is
// stored and turned on its side.
func BenchmarkDecodePhoto(b *testing.B) {
	stored := encoded(b, "jpeg", painted(4000, 3000, image.Rect(0, 0, 16, 16)))
	for _, orientation := range []uint16{1, 6} {
		b.Run(fmt.Sprint("orientation ", orientation), func(b *testing.B) {
			file := withOrientation([]byte(stored), binary.BigEndian, orientation)
			b.ReportAllocs()
			for b.Loop() {
				_, err := decode(file, 2048)
				testgame.Must(b, err)
			}
		})
	}
}
