package pictures

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"

	"example.com/gridgame/framework/internal/testgame"
)

var (
	red  = color.RGBA{R: 255, A: 255}
	blue = color.RGBA{B: 255, A: 255}
)

// painted returns a blue picture with a red part.
func painted(width, height int, redPart image.Rectangle) *image.RGBA {
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			pixels.SetRGBA(x, y, blue)
			if image.Pt(x, y).In(redPart) {
				pixels.SetRGBA(x, y, red)
			}
		}
	}
	return pixels
}

func allRed() *image.RGBA { return painted(8, 8, image.Rect(0, 0, 8, 8)) }

func encoded(t testing.TB, kind string, pixels image.Image) string {
	var file bytes.Buffer
	switch kind {
	case "jpeg":
		testgame.Must(t, jpeg.Encode(&file, pixels, nil))
	case "gif":
		testgame.Must(t, gif.Encode(&file, pixels, nil))
	case "tiff":
		testgame.Must(t, tiff.Encode(&file, pixels, nil))
	case "bmp":
		testgame.Must(t, bmp.Encode(&file, pixels))
	default:
		testgame.Must(t, png.Encode(&file, pixels))
	}
	return file.String()
}

// sketch draws a picture in letters: R for red, B for blue and . for nothing.
func sketch(p Picture, width, height int) string {
	if p == nil {
		return "none"
	}
	pixels, rows := p.Fill(width, height), make([]string, height)
	for y := range height {
		for x := range width {
			switch c := pixels.RGBAAt(x, y); {
			case c.A < 128:
				rows[y] += "."
			case c.R > c.B:
				rows[y] += "R"
			default:
				rows[y] += "B"
			}
		}
	}
	return strings.Join(rows, " ")
}

func builtinBlue(t *testing.T) fs.FS {
	file := &fstest.MapFile{Data: []byte(encoded(t, "jpeg", painted(8, 8, image.Rectangle{})))}
	return fstest.MapFS{"PieceImages/flag.jpg": file, "PieceImages/mine.jpg": file, "Backgrounds/bkgd.jpg": file}
}

func TestAPictureIsKnownInAnyCaseAndByItsContent(t *testing.T) {
	for name, kind := range map[string]string{"FLAG.JPG": "jpeg", "Flag.jpeg": "png", "flag.png": "bmp", "flag.jpg": "gif", "flag": "png", "flag.tif": "tiff"} {
		dir := t.TempDir()
		testgame.WriteFile(t, dir, "pieceimages/"+name, encoded(t, kind, allRed()))
		testgame.WriteFile(t, dir, "BACKGROUNDS/BKGD.JPEG", encoded(t, kind, allRed()))
		set, problems := Load(dir, builtinBlue(t))
		if got := sketch(set.Piece("", "Flag"), 1, 1) + sketch(set.Background(), 1, 1) + sketch(set.Piece("", "mine"), 1, 1); got != "RRB" || problems != nil {
			t.Errorf("%s: got %s, %v", name, got, problems)
		}
	}
}

func TestThePlayersOwnKindBeatsAShippedJPEG(t *testing.T) {
	dir := t.TempDir()
	testgame.WriteFile(t, dir, "PieceImages/flag.jpg", encoded(t, "jpeg", painted(8, 8, image.Rectangle{})))
	testgame.WriteFile(t, dir, "PieceImages/flag.png", encoded(t, "png", allRed()))
	if set, _ := Load(dir, nil); sketch(set.Piece("", "flag"), 1, 1) != "R" || set.Background() != nil {
		t.Error("the JPEG is in use")
	}
}

func TestAnUnusableFileIsNamedOnceAndTheBuiltInPieceStands(t *testing.T) {
	dir := t.TempDir()
	testgame.WriteFile(t, dir, "PieceImages/Thumbs.db", "\xd0\xcf\x11\xe0")
	testgame.WriteFile(t, dir, "PieceImages/flag.jpg", encoded(t, "jpeg", allRed())[:200])
	testgame.WriteFile(t, dir, "PieceImages/.DS_Store", "x")
	testgame.WriteFile(t, dir, "PieceImages/old/flag.jpg", "x")
	testgame.WriteFile(t, dir, "Backgrounds/Thumbs.db", "x")
	set, problems := Load(dir, builtinBlue(t))
	if len(problems) != 2 || sketch(set.Piece("", "flag"), 1, 1) != "B" {
		t.Fatalf("got %v", problems)
	}
	testgame.WantError(t, problems[0], "Thumbs.db: it is not a picture")
	testgame.WantError(t, problems[1], "flag.jpg: the picture is damaged")
}

func TestHasPiece(t *testing.T) {
	if files := builtinBlue(t); !HasPiece(files, "Flag") || HasPiece(files, "start") || HasPiece(nil, "flag") {
		t.Error("want flag alone")
	}
}
