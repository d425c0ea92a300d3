package vet

import (
	"context"
	"errors"
	"math"
	"testing"

	"example.com/gridgame/framework"
)

func TestPeeks(t *testing.T) {
	peeks := func(view func(framework.Game, framework.Point) framework.Cell) func(*framework.Plugin) {
		return addButton(framework.Button{Label: "Look", Do: func(h *framework.Host) { h.Peek(view) }})
	}
	edits{
		"":         peeks(framework.Game.Cell),
		"too dark": peeks(func(framework.Game, framework.Point) framework.Cell { panic("too dark") }),
		`button "Look" shows the square at (0, 0)`: peeks(func(framework.Game, framework.Point) framework.Cell { return framework.Cell{} }),
		`"Look" changed the game`: peeks(func(g framework.Game, p framework.Point) framework.Cell {
			g.Play(framework.Move{At: p})
			return g.Cell(p)
		}),
	}.run(t)
}

func TestAdvisers(t *testing.T) {
	watches := func(adviser framework.Adviser) func(*framework.Plugin) {
		return addButton(framework.Button{Label: "Tip", Do: func(h *framework.Host) { h.Watch(adviser) }})
	}
	advises := func(advice framework.Advice, err error) func(*framework.Plugin) {
		return addButton(framework.Button{Label: "Tip", Do: func(h *framework.Host) {
			h.Advise(func(context.Context, framework.Game) (framework.Advice, error) { return advice, err })
		}})
	}
	edits{
		"":                         advises(framework.Advice{}, errors.New("no tip today")),
		"no idea":                  watches(func(context.Context, framework.Game) (framework.Advice, error) { panic("no idea") }),
		`"Tip" suggests blow 1 1`:  advises(framework.Advice{Suggest: &framework.Move{Verb: "blow"}}, nil),
		`"Tip" marks a square off`: advises(framework.Advice{Marks: map[framework.Point]framework.Mark{{Row: 1}: framework.Safe}}, nil),
		"odds of NaN":              advises(framework.Advice{Odds: func(framework.Point) (float64, bool) { return math.NaN(), true }}, nil),
	}.run(t)
}

type judge struct {
	*lamps
	marked framework.Point
	err    error
}

func (j judge) Judge(context.Context, framework.Move, framework.Care) (framework.Verdict, error) {
	marks := map[framework.Point]framework.Mark{j.marked: framework.Safe}
	return framework.Verdict{Advice: framework.Advice{Marks: marks}}, j.err
}

func TestJudge(t *testing.T) {
	edits{
		"":                             deals(func(l *lamps) framework.Game { return judge{lamps: l} }),
		"marks a square off the board": deals(func(l *lamps) framework.Game { return judge{lamps: l, marked: framework.Point{Row: 1}} }),
		"last move: hung jury":         deals(func(l *lamps) framework.Game { return judge{lamps: l, err: errors.New("hung jury")} }),
	}.run(t)
}
