package pictures

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"os"
	"testing"

	"example.com/gridgame/framework/internal/testgame"
)

func TestAHugePictureIsRefusedByItsHeader(t *testing.T) {
	// Only the header is there, so decoding would call the file damaged.
	file := []byte(encoded(t, "png", allRed()))[:33]
	binary.BigEndian.PutUint32(file[16:], 8001)
	binary.BigEndian.PutUint32(file[20:], 8000)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	_, err := decode(file, pieceSide)
	testgame.WantError(t, err, "the picture is 8001×8000: want 1 to 64 million pixels")
}

func TestAHugeFileIsRefusedByItsSize(t *testing.T) {
	dir := t.TempDir()
	testgame.Must(t, os.Truncate(testgame.WriteFile(t, dir, "film.jpg", ""), maxBytes+1))
	_, err := source{root: root{files: os.DirFS(dir)}, name: "film.jpg"}.pixels()
	testgame.WantError(t, err, "want at most 64 MB")
}

func FuzzDecode(f *testing.F) {
	for _, kind := range []string{"png", "gif", "bmp", "tiff"} {
		f.Add([]byte(encoded(f, kind, allRed())))
	}
	f.Add(photo(f, binary.BigEndian, 6))
	f.Fuzz(checkDecode)
}

func checkDecode(t *testing.T, file []byte) {
	if picture, err := decode(file, 16); err == nil && picture.Fill(5, 3).Rect != image.Rect(0, 0, 5, 3) {
		t.Fatal("the picture has the wrong size")
	}
}
