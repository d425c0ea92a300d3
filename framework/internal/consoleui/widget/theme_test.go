package widget

import (
	"image/color"
	"math"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/scene"
)

// contrast is the ratio that WCAG 2 defines, from 1 to 21.
func contrast(a, b color.Color) float64 {
	luminance := func(c color.Color) float64 {
		linear := func(channel uint32) float64 {
			v := float64(channel) / 0xffff
			if v <= 0.04045 {
				return v / 12.92
			}
			return math.Pow((v+0.055)/1.055, 2.4)
		}
		r, g, b, _ := c.RGBA()
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func TestEveryInkReadsOnEverySquare(t *testing.T) {
	const least = 3 // WCAG's, for bold text and for symbols
	for _, theme := range []Theme{{Depth: Rich}, {Depth: Rich, Light: true}} {
		for ink := range framework.Gray + 2 {
			open, closed := framework.Cell{Color: ink}, framework.Cell{Color: ink, Face: framework.Closed}
			squares := []square{
				{Square: scene.Square{Cell: open}}, {Square: scene.Square{Cell: open}, at: framework.Point{Col: 1}},
				{Square: scene.Square{Cell: closed}}, {Square: scene.Square{Cell: closed}, cursor: true},
				{Square: scene.Square{Cell: closed}, lit: true}, {Square: scene.Square{Cell: closed}, pressed: true},
			}
			for mark := range framework.Guess {
				squares = append(squares, square{Square: scene.Square{Cell: open, Mark: mark + 1}})
			}
			for fifth := range 6 {
				squares = append(squares, square{Square: scene.Square{Cell: closed, HasOdds: true, Odds: float64(fifth) / 5}})
			}
			for _, s := range squares {
				if p := theme.pen(s); contrast(p.ink, p.paper) < least {
					t.Errorf("light %t: ink %v on %v has a contrast of %.1f", theme.Light, p.ink, p.paper, contrast(p.ink, p.paper))
				}
			}
		}
	}
}
