package pictures

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/draw"
)

// orientation is EXIF's number, from 1 to 8, for how a camera was held. A phone
// stores the pixels as its sensor lay, and this number beside them.
type orientation uint16

const asStored orientation = 1

// jpegOrientation returns asStored unless the file plainly says otherwise.
func jpegOrientation(file []byte) orientation {
	const app1, startOfScan = 0xE1, 0xDA
	// After the file's first two bytes, each segment is 0xFF, its kind, and a
	// length that counts itself.
	for rest := file[min(2, len(file)):]; len(rest) >= 4 && rest[0] == 0xFF && rest[1] != startOfScan; {
		end := 2 + int(binary.BigEndian.Uint16(rest[2:]))
		if end < 4 || end > len(rest) {
			break
		}
		if tiff, ok := bytes.CutPrefix(rest[4:end], []byte("Exif\x00\x00")); ok && rest[1] == app1 {
			return tiffOrientation(tiff)
		}
		rest = rest[end:]
	}
	return asStored
}

// tiffOrientation looks in the first directory of an EXIF block.
func tiffOrientation(tiff []byte) orientation {
	const headerSize, entrySize, valueAt, orientationTag = 8, 12, 8, 0x0112
	if len(tiff) < headerSize {
		return asStored
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := order.Uint32(tiff[4:])
	if directory > uint32(len(tiff)-2) {
		return asStored
	}
	entries := tiff[directory+2:]
	for range min(int(order.Uint16(tiff[directory:])), len(entries)/entrySize) {
		if value := order.Uint16(entries[valueAt:]); order.Uint16(entries) == orientationTag && value >= 1 && value <= 8 {
			return orientation(value)
		}
		entries = entries[entrySize:]
	}
	return asStored
}

// upright returns stored pixels the way that they are meant to be seen.
func (o orientation) upright(stored image.Image) image.Image {
	if o == asStored {
		return stored
	}
	size := stored.Bounds().Size()
	from := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(from, from.Rect, stored, stored.Bounds().Min, draw.Src)
	mirrorX, mirrorY, transpose := o == 2 || o == 3 || o >= 7, o == 3 || o == 4 || o == 6 || o == 7, o >= 5
	place := func(x, y int) (int, int) {
		if transpose {
			return y, x
		}
		return x, y
	}
	width, height := place(size.X, size.Y)
	out := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range size.Y {
		for x := range size.X {
			toX, toY := place(mirrored(x, size.X, mirrorX), mirrored(y, size.Y, mirrorY))
			out.SetRGBA(toX, toY, from.RGBAAt(x, y))
		}
	}
	return out
}

func mirrored(at, length int, mirror bool) int {
	if mirror {
		return length - 1 - at
	}
	return at
}
