package pictures

import (
	"bytes"
	"image"
	"math"
	"strings"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/text"
)

const (
	maxSVG    = 2 << 20
	maxShapes = 1000
)

var errIntricate = messages.New("picture.intricate")

// drawing is an SVG picture, drawn afresh at each size so that it stays sharp.
type drawing struct{ icon *oksvg.SvgIcon }

func decodeSVG(file []byte) (Picture, error) {
	// In UTF-16 a zero byte follows each letter.
	if !bytes.Contains(file, []byte("<svg")) && !bytes.Contains(file, []byte("<\x00s\x00v\x00g")) {
		return nil, messages.New("picture.not-one")
	}
	if len(file) > maxSVG {
		return nil, messages.New("picture.large-svg").Int("Most", maxSVG>>20)
	}
	decoded, err := text.Decode(file)
	if err != nil {
		return nil, err
	}
	source, err := vet(decoded)
	if err != nil {
		return nil, err
	}
	icon, err := oksvg.ReadIconStream(strings.NewReader(source), oksvg.IgnoreErrorMode)
	switch {
	case err != nil:
		return nil, damaged(err)
	case !(icon.ViewBox.W > 0 && icon.ViewBox.H > 0) || len(icon.SVGPaths) == 0:
		return nil, messages.New("picture.empty")
	case len(icon.SVGPaths) > maxShapes:
		return nil, messages.New("picture.many-shapes").Int("Shapes", len(icon.SVGPaths)).Int("Most", maxShapes)
	}
	const trialSide = 64
	d := drawing{icon}
	if !d.draw(image.NewRGBA(image.Rect(0, 0, trialSide, trialSide))) {
		return nil, errIntricate
	}
	return d, nil
}

func (d drawing) Fill(width, height int) *image.RGBA {
	if width < 1 || height < 1 {
		return &image.RGBA{}
	}
	out := image.NewRGBA(image.Rect(0, 0, width, height))
	d.draw(out) // It passed its trial, and part of a picture is better than none.
	return out
}

// draw reports whether it drew the whole picture.
func (d drawing) draw(out *image.RGBA) (whole bool) {
	defer func() { whole = recover() == nil }()
	width, height, box := out.Rect.Dx(), out.Rect.Dy(), d.icon.ViewBox
	scale := max(float64(width)/box.W, float64(height)/box.H)
	transform := rasterx.Identity.
		Translate((float64(width)-box.W*scale)/2, (float64(height)-box.H*scale)/2).
		Scale(scale, scale).Translate(-box.X, -box.Y)
	scanner := &meteredScanner{Scanner: rasterx.NewScannerGV(width, height, out, out.Rect), left: maxInk}
	dasher := rasterx.NewDasher(width, height, scanner)
	for _, shape := range d.icon.SVGPaths {
		scaleStroke(&shape.PathStyle, scale)
		shape.DrawTransformed(dasher, 1, transform)
	}
	return true
}

// scaleStroke makes a line grow with its picture, as oksvg measures it in pixels.
// It also spares the rasterizer a long walk along the dashes to their offset.
func scaleStroke(style *oksvg.PathStyle, scale float64) {
	const mostDashes = 16
	style.LineWidth *= scale
	dashes, period := make([]float64, min(len(style.Dash), mostDashes)), 0.0
	for i := range dashes {
		dashes[i] = style.Dash[i] * scale
		period += 2 * max(dashes[i], 0) // An odd number of lengths comes round after two turns.
	}
	style.Dash, style.DashOffset = dashes, math.Mod(style.DashOffset*scale, period)
	if !(period > 0 && period < 1<<20) {
		style.Dash, style.DashOffset = nil, 0
	}
}

// maxInk is the length of outline, in pixels, that one drawing may take.
const maxInk = 20_000_000

// meteredScanner panics once a drawing has used up its ink. The rasterizer has no
// other way to be stopped, and walks every line to its end, however far outside
// the picture that is.
type meteredScanner struct {
	rasterx.Scanner
	pen  fixed.Point26_6
	left int64
}

func (s *meteredScanner) Start(at fixed.Point26_6) {
	s.pen = at
	s.Scanner.Start(at)
}

func (s *meteredScanner) Line(to fixed.Point26_6) {
	const perLine, perPixel = 8, 64
	across, down := int64(to.X)-int64(s.pen.X), int64(to.Y)-int64(s.pen.Y)
	s.left -= perLine + (max(across, -across)+max(down, -down))/perPixel
	if s.left < 0 {
		panic(errIntricate)
	}
	s.pen = to
	s.Scanner.Line(to)
}
