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
	Paused bool
	Advice framework.Advice
	Moves  int
	Clock  time.Duration
	// Touches holds what the player's hands are doing to each square.
	Touches map[framework.Point]Touch
}

// Touch says what the player's hands are doing to a square.
type Touch uint8

// The touches, which combine.
const (
	Hovered Touch = 1 << iota
	Pressed
	Cursor
	// Selected is the first square of a pair, or one of a stroke in the making.
	Selected
)

// Square is everything that there is to see on one square.
type Square struct {
	framework.Cell

	Mark  framework.Mark
	Touch Touch
	// Odds is the chance of danger, where HasOdds is true.
	Odds    float64
	HasOdds bool
}

// covered returns a cell that gives nothing away.
func covered() framework.Cell { return framework.Cell{Char: '.', Face: framework.Closed} }

// Square returns what there is to see at a point of the board.
func (s Scene) Square(p framework.Point) Square {
	if s.Hidden {
		return Square{Cell: covered(), Touch: s.Touches[p] & Cursor}
	}
	square := Square{Mark: s.Advice.Marks[p], Touch: s.Touches[p]}
	if s.View != nil {
		square.Cell = s.Game.Through(s.View, p)
	} else {
		square.Cell = s.Game.Cell(p)
	}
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
	if s.Color > framework.Gray {
		s.Color = framework.Plain
	}
	if s.Mark >= framework.Signed+framework.Signs {
		s.Mark = 0
	}
	s.Label, s.Notes = text.Printable(s.Label), text.Printable(s.Notes)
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
		figures = append(figures, Figure{Name: l.Say(messages.Label("stat", stat.Name)), Value: strconv.Itoa(stat.Value)})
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
	case len(s.Advice.Marks) > 0:
		return slices.MinFunc(slices.Collect(maps.Keys(s.Advice.Marks)), ReadingOrder), true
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
