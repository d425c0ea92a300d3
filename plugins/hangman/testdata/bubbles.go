package main

import (
	"context"
	"strings"

	"example.com/gridgame/framework"
)

// Bubbles has only what a plugin must have: no buttons and no resources.
func init() {
	framework.Register(framework.Plugin{
		Name:  "Bubbles",
		Verbs: []framework.Verb{{Name: "pop", Clicks: framework.LeftClick}},
		Deal:  func(context.Context, framework.Setup) (framework.Game, error) { return bubbles("oo"), nil },
	})
}

type bubbles []rune

func (b bubbles) Size() (rows, cols int)                { return 1, len(b) }
func (b bubbles) Cell(p framework.Point) framework.Cell { return framework.Cell{Char: b[p.Col]} }
func (b bubbles) Status() []framework.Stat              { return nil }
func (b bubbles) Score() int                            { return strings.Count(string(b), ".") }

func (b bubbles) Play(m framework.Move) bool {
	if m.At.Row != 0 || m.At.Col < 0 || m.At.Col >= len(b) || b[m.At.Col] == '.' {
		return false
	}
	b[m.At.Col] = '.'
	return true
}

func (b bubbles) State() framework.State {
	if b.Score() == len(b) {
		return framework.Solved
	}
	return framework.Playing
}
