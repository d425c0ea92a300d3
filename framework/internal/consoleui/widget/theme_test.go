package widget

import (
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/testgame"
)

func TestEveryInkReadsOnEverySquare(t *testing.T) {
	const least = 3 // WCAG's, for bold text and for symbols
	for _, theme := range []Theme{{Depth: Rich}, {Depth: Rich, Light: true}} {
		for ink := range framework.Black + 2 {
			open, closed := framework.Cell{Color: ink}, framework.Cell{Color: ink, Face: framework.Closed}
			squares := []square{
				{Square: scene.Square{Cell: open}}, {Square: scene.Square{Cell: open}, turn: 1},
				{Square: scene.Square{Cell: open}, turn: 2}, {Square: scene.Square{Cell: open, Touch: scene.InLine}}, {Square: scene.Square{Cell: open, Touch: scene.Matching}},
				{Square: scene.Square{Cell: closed}}, {Square: scene.Square{Cell: closed, Touch: scene.Cursor}},
				{Square: scene.Square{Cell: closed, Touch: scene.Hovered}}, {Square: scene.Square{Cell: closed, Touch: scene.Pressed}},
			}
			for mark := range framework.Guess {
				squares = append(squares, square{Square: scene.Square{Cell: open, Mark: mark + 1}})
			}
			for region := range uint16(10) {
				squares = append(squares, square{Square: scene.Square{Cell: framework.Cell{Tinted: true, Region: region}}})
			}
			squares = append(squares, square{Square: scene.Square{Cell: framework.Cell{Color: ink, Fill: framework.Black, Solid: true}}})
			for fifth := range 6 {
				squares = append(squares, square{Square: scene.Square{Cell: closed, HasOdds: true, Odds: float64(fifth) / 5}})
			}
			for _, s := range squares {
				if p := theme.pen(s); testgame.Contrast(p.ink, p.paper) < least {
					t.Errorf("light %t: ink %v on %v has a contrast of %.1f", theme.Light, p.ink, p.paper, testgame.Contrast(p.ink, p.paper))
				}
			}
		}
	}
}
