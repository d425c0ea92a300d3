package pictures

import (
	"encoding/binary"
	"image"
	"slices"
	"strings"
	"testing"

	"example.com/gridgame/framework/internal/testgame"
)

// photo returns a JPEG whose stored pixels are "RBB BBB", with an orientation.
func photo(t testing.TB, order binary.AppendByteOrder, held uint16) []byte {
	return withOrientation([]byte(encoded(t, "jpeg", painted(48, 32, image.Rect(0, 0, 16, 16)))), order, held)
}

// withOrientation adds an EXIF block to a JPEG. It says how the camera was held, from 1 to 8.
func withOrientation(stored []byte, order binary.AppendByteOrder, held uint16) []byte {
	tiff := []byte("MM")
	if order == binary.LittleEndian {
		tiff = []byte("II")
	}
	tiff = order.AppendUint16(order.AppendUint32(order.AppendUint16(tiff, 42), 8), 2)
	for _, entry := range [][2]uint16{{0x0100, 3}, {0x0112, held}} {
		tiff = order.AppendUint32(order.AppendUint16(order.AppendUint16(tiff, entry[0]), 3), 1)
		tiff = append(order.AppendUint16(tiff, entry[1]), 0, 0)
	}
	const comment = "\xff\xfe\x00\x04hi"
	segment := binary.BigEndian.AppendUint16([]byte(comment+"\xff\xe1"), uint16(8+len(tiff)))
	return slices.Concat(stored[:2], segment, []byte("Exif\x00\x00"), tiff, stored[2:])
}

func TestAPhotoStandsUpright(t *testing.T) {
	for held, want := range []string{
		"RBB BBB", "RBB BBB", "BBR BBB", "BBB BBR", "BBB RBB", "RB BB BB", "BR BB BB", "BB BB BR", "BB BB RB", "RBB BBB",
	} {
		for _, order := range []binary.AppendByteOrder{binary.BigEndian, binary.LittleEndian} {
			picture, err := decode(photo(t, order, uint16(held)), pieceSide)
			testgame.Must(t, err)
			rows := strings.Fields(want)
			if got := sketch(picture, len(rows[0]), len(rows)); got != want {
				t.Errorf("orientation %d: got %s, want %s", held, got, want)
			}
		}
	}
}
