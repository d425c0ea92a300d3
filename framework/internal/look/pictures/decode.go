package pictures

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/gif" // A picture is known by its content, whatever its name says.
	_ "image/jpeg"
	_ "image/png"
	"io"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/bmp" // Paint's format.
	_ "golang.org/x/image/webp"

	"example.com/gridgame/framework/internal/messages"
)

const (
	maxBytes  = 64 << 20
	maxPixels = 64_000_000
)

// Picture is a piece or a background.
type Picture interface {
	// Fill returns the picture scaled to cover a rectangle, with what is left
	// over cut off evenly from both sides.
	Fill(width, height int) *image.RGBA
}

// readHeader refuses a picture that is too large. It returns [image.ErrFormat] for a file that is
// not a bitmap.
func readHeader(file io.Reader) (header image.Config, kind string, err error) {
	defer survive(&err)
	header, kind, err = image.DecodeConfig(file)
	switch {
	case errors.Is(err, image.ErrFormat):
	case err != nil:
		err = damaged(err)
	case header.Width < 1 || header.Height < 1 || header.Width > maxPixels/header.Height:
		err = messages.New("picture.bad-size").Int("Width", header.Width).Int("Height", header.Height).Int("Most", maxPixels/1_000_000)
	}
	return header, kind, err
}

// decode reads a picture, and shrinks it to about side pixels if it is larger.
func decode(file []byte, side int) (_ Picture, err error) {
	defer survive(&err)
	_, kind, err := readHeader(bytes.NewReader(file))
	switch {
	case errors.Is(err, image.ErrFormat):
		return decodeSVG(file)
	case err != nil:
		return nil, err
	}
	// A phone stores a photo as its sensor saw it, with an EXIF tag that says which way is up.
	decoded, err := imaging.Decode(bytes.NewReader(file), imaging.AutoOrientation(kind == "jpeg"))
	if err != nil {
		return nil, damaged(err)
	}
	return newBitmap(decoded, side), nil
}

// survive, when deferred, turns a decoder's panic into an error.
func survive(err *error) {
	if cause := recover(); cause != nil {
		*err = damaged(fmt.Errorf("%v", cause))
	}
}

func damaged(cause error) error { return messages.New("picture.damaged").Because(cause) }
