package puzzle

import (
	"context"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
)

// Game is the [framework.Game] that a puzzle's plugin deals.
type Game struct {
	guard.PureGame
	position *Position
	// look is that of the position, once it has been asked for. Fault says why there is none.
	look  *Look
	fault error
}

// Position returns the puzzle as it stands.
func (g *Game) Position() *Position { return g.position }

// Size returns the extent of the board.
func (g *Game) Size() (rows, cols int) { return g.position.board.Rows, g.position.board.Cols }

// Clone returns a copy, which costs nothing.
func (g *Game) Clone() framework.Game { return &Game{position: g.position} }

// Play makes a move, and returns false if that changed nothing.
func (g *Game) Play(m framework.Move) bool {
	next, _ := g.position.after(m)
	if next != nil {
		*g = Game{position: next}
	}
	return next != nil
}

// Objection says why a move was refused, if that needs saying.
func (g *Game) Objection(ctx context.Context, m framework.Move) string {
	if _, why := g.position.after(m); why != nil {
		return messages.From(ctx).Sentence(why)
	}
	return ""
}

// after returns the position that a move leads to, or nil if it changes nothing.
func (p *Position) after(m framework.Move) (_ *Position, refusal error) {
	fitted, err := p.grammar.Fit(p.board.Rows, p.board.Cols, p.grammar.Entry(m, 0))
	if err != nil || p.isSolved() {
		return nil, err
	}
	next := p.copy()
	if err := p.Moves.play(next, fitted.Move); err != nil {
		return nil, err
	}
	if slices.Equal(next.entries, p.entries) && slices.Equal(next.notes, p.notes) {
		return nil, nil
	}
	return next, nil
}

// State is Solved once every digit, mark or line is in place.
func (g *Game) State() framework.State {
	if g.position.isSolved() {
		return framework.Solved
	}
	return framework.Playing
}

// Score returns how many digits, marks or lines the player has entered.
func (g *Game) Score() int { return g.position.Filled() }

// Cell returns what the player sees on a square.
func (g *Game) Cell(at framework.Point) framework.Cell { return g.drawn().Cells[at.Row][at.Col] }

// Layout returns the clues on the rim, and how many of each digit are left.
func (g *Game) Layout() framework.Layout { return g.drawn().Layout }

// Status returns the counters.
func (g *Game) Status() []framework.Stat { return g.drawn().Status }

// drawn panics if [Definition.Draw] fails, since the contract has no other way to say so.
func (g *Game) drawn() *Look {
	if g.look == nil && g.fault == nil {
		g.look, g.fault = guard.Get(g.position.look)
	}
	if g.fault != nil {
		panic(g.fault)
	}
	return g.look
}

// Speak names the first conflict, or the picture that has been solved.
func (g *Game) Speak(ctx context.Context) string {
	p := g.position
	if title := p.board.Title; title != "" && p.isSolved() {
		return messages.New("puzzle.title").Part("Title", messages.Label("picture", title)).In(ctx)
	}
	if broken := p.survey().broken; len(broken) > 0 {
		return p.coach(ctx).Conflict(*broken[0].Rule)
	}
	return ""
}
