package testgame

import (
	"context"

	"example.com/gridgame/framework"
)

// Still is a game that takes no move, for tests of how a board is drawn. A test may change it
// between two frames.
type Still struct {
	Rows, Cols int
	// Cells holds the squares that do not look like Others.
	Cells  map[framework.Point]framework.Cell
	Others framework.Cell
	Shape  framework.Layout
	// Sided gives the game a verb on sides, and Won makes it solved.
	Sided, Won bool
}

// Plugin returns a plugin that deals this very game.
func (s *Still) Plugin() framework.Plugin {
	verb := framework.Verb{Name: "touch", Clicks: framework.LeftClick}
	if s.Sided {
		verb.Shape = framework.Sides
	}
	return framework.Plugin{
		Name: "Still", Verbs: []framework.Verb{verb},
		Deal: func(context.Context, framework.Setup) (framework.Game, error) { return s, nil },
	}
}

// Size returns Rows and Cols.
func (s *Still) Size() (rows, cols int) { return s.Rows, s.Cols }

// Cell returns the square from Cells, or else Others.
func (s *Still) Cell(p framework.Point) framework.Cell {
	if cell, ok := s.Cells[p]; ok {
		return cell
	}
	return s.Others
}

// Play refuses every move.
func (s *Still) Play(framework.Move) bool { return false }

// State follows Won.
func (s *Still) State() framework.State {
	if s.Won {
		return framework.Solved
	}
	return framework.Playing
}

// Status has no counters.
func (s *Still) Status() []framework.Stat { return nil }

// Score is always 0.
func (s *Still) Score() int { return 0 }

// Layout returns Shape.
func (s *Still) Layout() framework.Layout { return s.Shape }
