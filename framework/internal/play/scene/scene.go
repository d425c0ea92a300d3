// Package scene is what a front end draws: a board with advice laid over it, and
// its status. A game in progress and a replay both give one.
package scene

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/text"
)

// Scene is one moment of a game. It is valid until that game changes.
type Scene struct {
	Game guard.Game
	// View, if set, replaces the game's own cells.
	View func(framework.Game, framework.Point) framework.Cell
	// Hidden covers every square, for a pause.
	Hidden bool
	Advice framework.Advice
	Moves  int
	Clock  time.Duration
}

// Square is everything that there is to see on one square.
type Square struct {
	framework.Cell
	Mark framework.Mark
	// Odds is the chance of danger, where HasOdds is true.
	Odds    float64
	HasOdds bool
}

// Covered returns a cell that gives nothing away.
func Covered() framework.Cell { return framework.Cell{Char: '.', Face: framework.Closed} }

// Square returns what there is to see at a point of the board.
func (s Scene) Square(p framework.Point) Square {
	if s.Hidden {
		return Square{Cell: Covered()}
	}
	square := Square{Mark: s.Advice.Marks[p]}
	if s.View != nil {
		square.Cell = s.Game.Through(s.View, p)
	} else {
		square.Cell = s.Game.Cell(p)
	}
	square.tame()
	if s.Advice.Odds != nil {
		// After a panic the square has no odds, which is message enough.
		_ = guard.Do(func() { square.Odds, square.HasOdds = s.Advice.Odds(p) })
		square.HasOdds = square.HasOdds && square.Odds >= 0 && square.Odds <= 1
	}
	return square
}

// tame replaces what a faulty plugin gave and no front end could draw.
func (s *Square) tame() {
	if s.Face > framework.Blank {
		s.Face = framework.Open
	}
	if s.Color > framework.Gray {
		s.Color = framework.Plain
	}
	if s.Mark > framework.Wrong {
		s.Mark = 0
	}
	if unicode.IsControl(s.Char) {
		s.Char = '?'
	}
	if unicode.IsControl(s.Symbol) {
		s.Symbol = 0
	}
}

// Percent returns the odds from 0 to 100. Only certainty is either of those.
func (s Square) Percent() int {
	if s.Odds == 0 || s.Odds == 1 {
		return int(100 * s.Odds)
	}
	return min(max(int(math.Round(100*s.Odds)), 1), 99)
}

// Counters returns the game's counters, with Moves after the first.
func (s Scene) Counters() []framework.Stat {
	own := s.Game.Status()
	first := min(1, len(own))
	return slices.Concat(own[:first], []framework.Stat{{Name: "Moves", Value: s.Moves}}, own[first:])
}

// Status returns the counters and the time, as the player sees them. The time has
// tenths once the game is over.
func (s Scene) Status() []framework.Figure {
	var figures []framework.Figure
	for _, stat := range s.Counters() {
		figures = append(figures, framework.Figure{Name: text.Printable(stat.Name), Value: strconv.Itoa(stat.Value)})
	}
	clock := text.Clock(s.Clock)
	if s.Game.State() != framework.Playing {
		clock = text.Tenths(s.Clock)
	}
	return append(figures, framework.Figure{Name: "Time", Value: clock})
}

// Message returns the line under the board: the advice, or else how the game
// stands, or "".
func (s Scene) Message() string {
	switch state := s.Game.State(); {
	case s.Hidden:
		return "Paused."
	case s.Advice.Message != "":
		return text.Printable(s.Advice.Message)
	case state == framework.Playing:
		return ""
	case state == framework.Solved:
		return fmt.Sprintf("Solved in %s.", text.Tenths(s.Clock))
	default:
		return Outcome(state) + "."
	}
}

// Outcome names the way that a game ended, as in "No possible moves".
func Outcome(state framework.State) string {
	if state == framework.Failed {
		return "Game lost"
	}
	return strings.TrimSuffix(text.Sentence(strings.ReplaceAll(text.Slug(string(state)), "-", " ")), ".")
}
