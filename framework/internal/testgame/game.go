// Package testgame is a small game for the framework's own tests, which may know
// no real plugin. It has every optional ability, and any of its code can be made
// to wait or to panic.
//
// The board is a row of squares, one of which hides a bomb: game N has it on
// square N, counted round. Digging every other square wins, and flags change
// nothing but themselves.
package testgame

import (
	"bytes"
	"context"
	"slices"

	"example.com/gridgame/framework"
)

// The squares, as the player sees them.
const (
	closed  = '.'
	flagged = 'F'
	dug     = 'o'
	bomb    = '*'
)

// Dig returns the move that digs a square, counted from 1.
func Dig(square int) framework.Move {
	return framework.Move{Verb: "dig", At: framework.Point{Col: square - 1}}
}

// Flag returns the move that flags a square, counted from 1, or clears its flag.
func Flag(square int) framework.Move {
	return framework.Move{Verb: "flag", At: framework.Point{Col: square - 1}}
}

// Board is what Draw needs of a game.
type Board interface {
	Size() (rows, cols int)
	Cell(framework.Point) framework.Cell
}

// Draw returns a board as the player sees it, such as "oF..".
func Draw(b Board) string {
	_, cols := b.Size()
	row := make([]rune, cols)
	for col := range row {
		row[col] = b.Cell(framework.Point{Col: col}).Char
	}
	return string(row)
}

// game has every optional ability but Clone.
type game struct {
	hook    Hook
	squares []byte
	bombAt  int
	// unlaid is true until a player who may start anywhere has done so.
	unlaid bool
	// sparing is true while a bomb under the first dig calls for another deal.
	sparing bool
}

// cloner is a game that can copy itself.
type cloner struct{ *game }

func (c cloner) Clone() framework.Game {
	c.hook("Clone")
	clone := *c.game
	clone.squares = slices.Clone(c.squares)
	return cloner{&clone}
}

// inner finds the game in either of its forms.
func (g *game) inner() *game { return g }

func own(g framework.Game) *game { return g.(interface{ inner() *game }).inner() }

func (g *game) Size() (rows, cols int) {
	g.hook("Size")
	return 1, len(g.squares)
}

func (g *game) Cell(p framework.Point) framework.Cell {
	g.hook("Cell")
	cell := framework.Cell{Char: rune(g.squares[p.Col])}
	if cell.Char == closed {
		cell.Face = framework.Closed
	}
	return cell
}

func (g *game) Play(m framework.Move) bool {
	square := &g.squares[m.At.Col]
	switch {
	case m.Verb == "flag" && *square == flagged:
		*square = closed
	case *square != closed:
		return false
	case m.Verb == "flag":
		*square = flagged
	case m.At.Col == g.bombAt:
		*square = bomb
	default:
		*square = dug
	}
	// A panic here leaves a move on the board that the framework has not counted.
	g.hook("Play")
	return true
}

func (g *game) dug() int { return bytes.Count(g.squares, []byte{dug}) }

func (g *game) State() framework.State {
	g.hook("State")
	switch {
	case g.squares[g.bombAt] == bomb:
		return framework.Failed
	case g.dug() == len(g.squares)-1:
		return framework.Solved
	}
	return framework.Playing
}

func (g *game) Status() []framework.Stat {
	g.hook("Status")
	return []framework.Stat{{Name: "Left", Value: len(g.squares) - 1 - g.dug()}, {Name: "Dug", Value: g.dug()}}
}

func (g *game) Score() int {
	g.hook("Score")
	return g.dug()
}

func (g *game) Layout() framework.Layout { return framework.Layout{DealsAround: g.dealsAround} }

func (g *game) dealsAround(m framework.Move, informed bool) bool {
	g.hook("DealsAround")
	if g.unlaid {
		return m.Verb == "dig" && g.squares[m.At.Col] == closed
	}
	return g.sparing && !informed && g.dug() == 0 && m == Dig(g.bombAt+1)
}

// Reach takes in the square to the right too, even past the edge.
func (g *game) Reach(m framework.Move) []framework.Point {
	g.hook("Reach")
	return []framework.Point{m.At, {Col: m.At.Col + 1}}
}

func (g *game) Type(char rune) (framework.Move, bool) {
	g.hook("Type")
	return Dig(int(char - '0')), char >= '1' && char <= '9'
}

// Measure is for [framework.Scoring.Measure]. Its figures have the keys "pace" and "waste".
func Measure(played framework.Game, e framework.Effort) []framework.Measurement {
	g := own(played)
	g.hook("Measure")
	measures := []framework.Measurement{{Key: "pace", Value: float64(g.dug()) / e.Took.Seconds()}}
	if clicks := e.Clicks.Left + e.Clicks.Right + e.Clicks.Double; clicks > 0 {
		measures = append(measures, framework.Measurement{Key: "waste", Value: float64(clicks - e.Clicks.Effective)})
	}
	return measures
}

func (g *game) Judge(_ context.Context, m framework.Move, _ framework.Care) (framework.Verdict, error) {
	g.hook("Judge")
	switch {
	case m.Verb != "dig":
		return framework.Verdict{}, nil
	case m.At.Col == g.bombAt:
		return framework.Verdict{Label: "rash", Mistake: true, Risk: 1, Theme: "digging", Advice: framework.Advice{Message: "Rash on " + string(g.squares)}}, nil
	}
	return framework.Verdict{Label: "sound", Theme: "digging", Advice: framework.Advice{Message: "Well dug."}}, nil
}
