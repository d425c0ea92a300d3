// Package scene is what a front end draws: a board with advice laid over it, and
// its status. A game in progress and a replay both give one.
package scene

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/geometry"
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
	// Paused is true if that is by the player's wish, and no sheet says why.
	Paused  bool
	Advice  framework.Advice
	Moves   int
	Clock   time.Duration
	Touches Touches
}

// Square is everything that there is to see on one square.
type Square struct {
	framework.Cell

	Mark  framework.Mark
	Touch Touch
	// Length is that of the stroke in the making that ends here, or 0.
	Length int32
	// Odds is the chance of danger, where HasOdds is true.
	Odds    float64
	HasOdds bool
}

// covered returns a cell that gives nothing away.
func covered() framework.Cell { return framework.Cell{Char: '.', Face: framework.Closed} }

// Square returns what there is to see at a point of the board.
func (s Scene) Square(p framework.Point) (square Square) {
	if s.Hidden {
		return Square{Cell: covered(), Touch: s.Touches.Places[geometry.PlaceOf(p, 0)] & Cursor}
	}
	s.Game.Read(&square.Cell, s.View, p)
	square.Mark = s.Advice.Marks[p]
	s.Touches.lay(&square, p)
	square.makeDrawable()
	if s.Advice.Odds != nil {
		// After a panic the square has no odds, which is message enough.
		_ = guard.Do(func() { square.Odds, square.HasOdds = s.Advice.Odds(p) })
		square.HasOdds = square.HasOdds && square.Odds >= 0 && square.Odds <= 1
	}
	return square
}

// Drawable returns a cell as a square that any front end can draw.
func Drawable(cell framework.Cell) Square {
	square := Square{Cell: cell}
	square.makeDrawable()
	return square
}

// makeDrawable replaces what a faulty plugin gave and no front end could draw.
func (s *Square) makeDrawable() {
	if s.Face > framework.Blank {
		s.Face = framework.Open
	}
	if s.Color > framework.Black {
		s.Color = framework.Plain
	}
	s.Mark = drawableMark(s.Mark)
	if s.Label != "" || s.Notes != "" || s.Corner != "" {
		s.Label, s.Notes, s.Corner = text.Printable(s.Label), text.Printable(s.Notes), text.Printable(s.Corner)
	}
	if unicode.IsControl(s.Char) {
		s.Char = '?'
	}
	if unicode.IsControl(s.Symbol) {
		s.Symbol = 0
	}
}

// drawableMark returns no mark for one that the contract lacks.
func drawableMark(mark framework.Mark) framework.Mark {
	if mark >= framework.Signed+framework.Signs {
		return 0
	}
	return mark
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

// Figure is a named value, ready to show.
type Figure struct {
	Name, Value string
	// Help is a sentence that explains it, or empty.
	Help string
}

// Status returns the counters and the time, as the player sees them. The time has
// tenths once the game is over.
func (s Scene) Status(l messages.Language) []Figure {
	var figures []Figure
	for _, stat := range s.Counters() {
		value := strconv.Itoa(stat.Value)
		if stat.Text != "" {
			value = l.Say(messages.Label("say", stat.Text))
		}
		figures = append(figures, Figure{Name: l.Say(messages.Label("stat", stat.Name)), Value: value})
	}
	clock := text.Clock(s.Clock)
	if s.Game.State() != framework.Playing {
		clock = l.Tenths(s.Clock)
	}
	return append(figures, Figure{Name: l.Word("stat.time"), Value: clock})
}

// Message returns the advice, or else the game's state and what it has to say, or "".
func (s Scene) Message(l messages.Language) string {
	if s.Advice.Message != "" {
		return text.Printable(s.Advice.Message)
	}
	if s.Hidden {
		return ""
	}
	said := ""
	switch state := s.Game.OwnState(); state {
	case framework.Playing:
	case framework.Solved:
		said = l.Say(messages.New("game.solved-in").With("Time", l.Tenths(s.Clock)))
	default:
		said = l.Say(messages.New("game.ended").Part("Outcome", Outcome(state)))
	}
	return strings.TrimSpace(said + " " + text.Printable(s.Game.Speak(messages.With(context.Background(), l))))
}

// Outcome names the way that a game ended, as in "No possible moves".
func Outcome(state framework.State) messages.Text {
	switch state {
	case framework.Solved:
		return messages.New("game.solved")
	case framework.Failed:
		return messages.New("game.lost")
	}
	return messages.Label("state", text.Capital(strings.ReplaceAll(text.Slug(string(state)), "-", " ")))
}

// Focus returns the square that the advice is most about, or false.
func (s Scene) Focus() (framework.Point, bool) {
	switch suggested := s.Advice.Suggest; {
	case suggested != nil && len(s.Game.Grammar().Squares(*suggested)) > 0:
		return suggested.At, true
	case len(s.Advice.SideMarks) > 0:
		return MarkedSides(s.Advice.SideMarks, func(framework.Mark) bool { return true })[0].At, true
	case len(s.Advice.Marks) > 0:
		// A marked header lies just off the board.
		return s.Game.Geometry().Nearest(slices.MinFunc(slices.Collect(maps.Keys(s.Advice.Marks)), ReadingOrder)), true
	}
	return framework.Point{}, false
}

// Marked returns the squares that have some marks, in reading order.
func Marked(marks map[framework.Point]framework.Mark, wanted func(framework.Mark) bool) (squares []framework.Point) {
	for at, mark := range marks {
		if wanted(mark) {
			squares = append(squares, at)
		}
	}
	slices.SortFunc(squares, ReadingOrder)
	return squares
}

// ReadingOrder orders squares row by row.
func ReadingOrder(a, b framework.Point) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }

// MarkedSides returns the sides that have some marks, in reading order.
func MarkedSides(marks map[framework.SquareSide]framework.Mark, wanted func(framework.Mark) bool) (sides []framework.SquareSide) {
	for side, mark := range marks {
		if wanted(mark) {
			sides = append(sides, side)
		}
	}
	slices.SortFunc(sides, func(a, b framework.SquareSide) int {
		return cmp.Or(ReadingOrder(a.At, b.At), cmp.Compare(a.Side, b.Side))
	})
	return sides
}
