package guard

import (
	"context"
	"slices"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
)

// maxSquares bounds a plugin's board, so that a wrong Size cannot exhaust memory.
const maxSquares = 1 << 24

// Game is a plugin's game with every method guarded, and a default for each
// optional one. A method without an error reports its panic and gives a harmless
// answer. The zero Game has no squares.
type Game struct {
	raw        framework.Game
	rows, cols int
	report     func(error)
}

// Deal deals a game whose later panics go to report.
func Deal(ctx context.Context, p framework.Plugin, setup framework.Setup, report func(error)) (Game, error) {
	g := Game{report: report}
	err := Call(func() (err error) {
		g.raw, err = p.Deal(ctx, setup)
		if err != nil {
			return err
		}
		if g.raw == nil {
			return messages.New("bug.no-game")
		}
		g.rows, g.cols = g.raw.Size()
		if g.rows < 1 || g.cols < 1 || g.rows > maxSquares/g.cols {
			return messages.New("bug.size").Int("Rows", g.rows).Int("Cols", g.cols)
		}
		return nil
	})
	return g, err
}

// ask calls the method that code picks, if the game is an I, and else returns
// fallback.
func ask[I, T any](g Game, fallback T, code func(I) T) T {
	able, ok := g.raw.(I)
	if !ok {
		return fallback
	}
	if err := Do(func() { fallback = code(able) }); err != nil {
		g.report(err)
	}
	return fallback
}

// Raw returns the plugin's own game, to hand back to the plugin inside a Call.
func (g Game) Raw() framework.Game { return g.raw }

// Size returns the extent of the board.
func (g Game) Size() (rows, cols int) { return g.rows, g.cols }

// Contains reports whether a square is on the board.
func (g Game) Contains(p framework.Point) bool {
	return p.Row >= 0 && p.Row < g.rows && p.Col >= 0 && p.Col < g.cols
}

// Cell returns what the player sees on a square.
func (g Game) Cell(p framework.Point) framework.Cell { return g.Through(framework.Game.Cell, p) }

// Through returns what view shows on a square.
func (g Game) Through(view func(framework.Game, framework.Point) framework.Cell, p framework.Point) framework.Cell {
	return ask(g, framework.Cell{Char: '?', Text: "?"}, func(raw framework.Game) framework.Cell { return view(raw, p) })
}

// Play makes a move. After an error the game may be half changed.
func (g Game) Play(m framework.Move) (bool, error) {
	return Get(func() (bool, error) { return g.raw.Play(m), nil })
}

// State says whether the game goes on, or how it ended.
func (g Game) State() framework.State { return ask(g, framework.Playing, framework.Game.State) }

// Status returns the game's counters.
func (g Game) Status() []framework.Stat { return ask(g, nil, framework.Game.Status) }

// Score returns the points earned so far.
func (g Game) Score() int { return ask(g, 0, framework.Game.Score) }

// Clone returns a copy, or false if the game cannot make one.
func (g Game) Clone() (Game, bool) {
	g.raw = ask(g, nil, framework.Cloner.Clone)
	return g, g.raw != nil
}

// Reach returns the squares of the board that a move would act on. By default that
// is its own square, if it is raised.
func (g Game) Reach(m framework.Move) []framework.Point {
	var own []framework.Point
	if g.Cell(m.At).Face == framework.Closed {
		own = []framework.Point{m.At}
	}
	return ask(g, own, func(r framework.Reacher) []framework.Point {
		return slices.DeleteFunc(slices.Clone(r.Reach(m)), func(p framework.Point) bool { return !g.Contains(p) })
	})
}

// Starts reports whether a move chooses the start square.
func (g Game) Starts(m framework.Move) bool {
	return ask(g, false, func(s framework.Starter) bool { return s.Starts(m) })
}

// Type returns the move that a typed character stands for, or false.
func (g Game) Type(char rune) (move framework.Move, ok bool) {
	ok = ask(g, false, func(t framework.Typist) bool { move, ok = t.Type(char); return ok })
	return move, ok
}

// Summary returns the game's own figures.
func (g Game) Summary(moves int, took time.Duration) []framework.Figure {
	return ask(g, nil, func(s framework.Summarizer) []framework.Figure { return s.Summary(moves, took) })
}

// Judges reports whether the game can weigh a move.
func (g Game) Judges() bool {
	_, ok := g.raw.(framework.Judge)
	return ok
}

// Judge weighs a move that is about to be played, in a game that Judges.
func (g Game) Judge(ctx context.Context, m framework.Move) (framework.Judgement, error) {
	return Get(func() (framework.Judgement, error) { return g.raw.(framework.Judge).Judge(ctx, m) })
}
