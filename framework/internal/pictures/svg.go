package pictures

import (
	"bytes"
	"errors"
	"fmt"
	"image"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
)

// drawing is an SVG picture, drawn afresh at each size so that it stays sharp.
type drawing struct{ icon *oksvg.SvgIcon }

func decodeSVG(file []byte) (_ Picture, err error) {
	const maxSVG = 2 << 20
	switch {
	case !bytes.Contains(file, []byte("<svg")):
		return nil, errors.New("it is not a picture: want JPEG, PNG or SVG")
	case len(file) > maxSVG:
		return nil, fmt.Errorf("the file is too large: want an SVG of at most %d MB", maxSVG>>20)
	case usesUseInDefs(file):
		return nil, errors.New("a <use> inside <defs> is not supported: save the picture as PNG")
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = damaged(fmt.Errorf("%v", cause))
		}
	}()
	icon, err := oksvg.ReadIconStream(bytes.NewReader(file), oksvg.IgnoreErrorMode)
	if err != nil {
		return nil, damaged(err)
	}
	if !(icon.ViewBox.W > 0 && icon.ViewBox.H > 0) || len(icon.SVGPaths) == 0 {
		return nil, errors.New("the SVG shows nothing: want a viewBox and some shapes")
	}
	return drawing{icon}, nil
}

// usesUseInDefs finds what could be a definition that uses itself. oksvg would
// follow that until the stack overflows, which no recover can catch.
func usesUseInDefs(file []byte) bool {
	_, defs, _ := bytes.Cut(file, []byte("defs"))
	if end := bytes.LastIndex(defs, []byte("defs")); end >= 0 {
		defs = defs[:end]
	}
	return bytes.Contains(defs, []byte("<use")) || bytes.Contains(defs, []byte(":use"))
}

func (d drawing) Fill(width, height int) (out *image.RGBA) {
	out = image.NewRGBA(image.Rect(0, 0, width, height))
	// A shape that the rasterizer cannot draw costs the rest of its picture.
	defer func() { _ = recover() }()
	box := d.icon.ViewBox
	scale := max(float64(width)/box.W, float64(height)/box.H)
	icon := *d.icon
	icon.Transform = rasterx.Identity.
		Translate((float64(width)-box.W*scale)/2, (float64(height)-box.H*scale)/2).
		Scale(scale, scale).Translate(-box.X, -box.Y)
	icon.Draw(rasterx.NewDasher(width, height, rasterx.NewScannerGV(width, height, out, out.Bounds())), 1)
	return out
}
