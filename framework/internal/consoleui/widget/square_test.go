package widget

import (
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/scene"
)

func TestEveryMeaningHasAShape(t *testing.T) {
	dot, flag := framework.Cell{Char: '.', Symbol: '·'}, framework.Cell{Char: 'F', Color: framework.Red}
	for _, c := range []struct {
		square       square
		large, small string
	}{
		{square{Square: scene.Square{Cell: dot}}, "  ·  ", "· "},
		{square{Square: scene.Square{Cell: dot, Touch: scene.Cursor | scene.Hovered}}, "[ · ]", "·◂"},
		{square{Square: scene.Square{Cell: dot, Touch: scene.Hovered}}, "( · )", "· "},
		{square{Square: scene.Square{Cell: dot, Mark: framework.Evidence}}, " »·« ", "·«"},
		{square{Square: scene.Square{Cell: dot, Mark: framework.Safe, Touch: scene.Cursor}}, "[✓·✓]", "·✓"},
		{square{Square: scene.Square{Cell: dot, Mark: framework.Danger}}, " ✗·✗ ", "·✗"},
		{square{Square: scene.Square{Cell: dot, Mark: framework.Guess, HasOdds: true}}, " ?·? ", "·?"},
		{square{Square: scene.Square{Cell: dot, HasOdds: true}}, "  0% ", "✓ "},
		{square{Square: scene.Square{Cell: dot, HasOdds: true, Odds: 0.001}}, "  1% ", "⁰¹"},
		{square{Square: scene.Square{Cell: dot, HasOdds: true, Odds: 0.25}, at: framework.Point{Col: 1}}, " 25% ", "₂₅"},
		{square{Square: scene.Square{Cell: dot, HasOdds: true, Odds: 1}}, " 100 ", "✗ "},
		{square{Square: scene.Square{Cell: flag, HasOdds: true, Odds: 0.25}}, " F25 ", "F "},
		{square{Square: scene.Square{Cell: framework.Cell{Char: '界'}}}, "  界 ", "界"},
		{square{Square: scene.Square{Cell: framework.Cell{Char: '\x1b'}, Mark: 99}}, "  \ufffd  ", "\ufffd "},
	} {
		if large, small := c.square.label(largeWidth), c.square.smallLabel(); large != c.large || small != c.small {
			t.Errorf("%+v is %q and %q, want %q and %q", c.square, large, small, c.large, c.small)
		}
	}
}
