package guard

import (
	"cmp"
	"context"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/move"
)

// maxSquares bounds a plugin's board, so that a wrong Size cannot exhaust memory.
const maxSquares = 1 << 24

// Game is a plugin's game with every method guarded, and a default for each
// optional one. A method without an error reports its panic and gives a harmless
// answer. The zero Game has no squares.
type Game struct {
	raw   framework.Game
	able  *Abilities
	terms *terms
}

// terms are what a game shares with its copies.
type terms struct {
	rows, cols int
	grammar    move.Grammar
	ongoing    []framework.State
	measure    func(framework.Game, framework.Effort) []framework.Measurement
	report     func(error)
}

// The zero Game has these.
var (
	noAbilities Abilities
	noTerms     terms
)

func (g Game) can() *Abilities { return cmp.Or(g.able, &noAbilities) }
func (g Game) has() *terms     { return cmp.Or(g.terms, &noTerms) }

// Deal deals a game whose later panics go to report.
func Deal(ctx context.Context, p framework.Plugin, setup framework.Setup, report func(error)) (Game, error) {
	t := &terms{grammar: move.GrammarOf(p), ongoing: p.Ongoing, measure: p.Scoring.Measure, report: report}
	return Get(func() (Game, error) {
		raw, err := p.Deal(ctx, setup)
		if err != nil {
			return Game{}, err
		}
		if raw == nil {
			return Game{}, messages.New("bug.no-game")
		}
		t.rows, t.cols = raw.Size()
		if t.rows < 1 || t.cols < 1 || t.rows > maxSquares/t.cols {
			return Game{}, messages.New("bug.size").Int("Rows", t.rows).Int("Cols", t.cols)
		}
		return Game{raw: raw, able: new(AbilitiesOf(raw)), terms: t}, RefuseOutdated(raw)
	})
}

// ask calls code with one of the game's interfaces, unless that is nil, and else returns
// fallback.
func ask[I comparable, T any](g Game, able I, fallback T, code func(I) T) T {
	var none I
	if able == none {
		return fallback
	}
	if err := Do(func() { fallback = code(able) }); err != nil {
		g.terms.report(err)
	}
	return fallback
}

// Raw returns the plugin's own game, to hand back to the plugin inside a Call.
func (g Game) Raw() framework.Game { return g.raw }

// Grammar returns the game's verbs.
func (g Game) Grammar() move.Grammar { return g.has().grammar }

// Size returns the extent of the board.
func (g Game) Size() (rows, cols int) { return g.has().rows, g.has().cols }

// Contains reports whether a square is on the board.
func (g Game) Contains(p framework.Point) bool {
	rows, cols := g.Size()
	return p.Row >= 0 && p.Row < rows && p.Col >= 0 && p.Col < cols
}

// Play makes a move. After an error the game may be half changed.
func (g Game) Play(m framework.Move) (bool, error) {
	return Get(func() (bool, error) { return g.raw.Play(m), nil })
}

// State is Playing while the game goes on, and else says how it ended.
func (g Game) State() framework.State {
	if state := g.OwnState(); !slices.Contains(g.has().ongoing, state) {
		return state
	}
	return framework.Playing
}

// OwnState is State as the player is told it. A game may have its own name for a state
// that play goes on from.
func (g Game) OwnState() framework.State {
	if state := g.rawState(); state != framework.PlayingWon {
		return state
	}
	return framework.Playing
}

// Outcome is how the game would count if the player left it now. It differs from State only
// in a game that is won and goes on, whose outcome is Solved.
func (g Game) Outcome() framework.State {
	if g.WonAndPlaying() {
		return framework.Solved
	}
	return g.State()
}

// WonAndPlaying reports whether the game is won, and goes on.
func (g Game) WonAndPlaying() bool { return g.rawState() == framework.PlayingWon }

func (g Game) rawState() framework.State {
	return ask(g, g.raw, framework.Playing, framework.Game.State)
}

// Status returns the game's counters.
func (g Game) Status() []framework.Stat { return ask(g, g.raw, nil, framework.Game.Status) }

// Score returns the points earned so far.
func (g Game) Score() int { return ask(g, g.raw, 0, framework.Game.Score) }

// Clone returns a copy, or false if the game cannot make one.
func (g Game) Clone() (Game, bool) {
	raw := ask(g, g.can().Cloner, nil, framework.Cloner.Clone)
	return Game{raw: raw, able: new(AbilitiesOf(raw)), terms: g.terms}, raw != nil
}

// DealsAround reports whether a move calls for another deal around its square.
func (g Game) DealsAround(m framework.Move, informed bool) bool {
	decide := g.Layout().DealsAround
	return decide != nil && g.Contains(m.At) && ask(g, g.raw, false, func(framework.Game) bool { return decide(m, informed) })
}

// Types reports whether the game is played by typing.
func (g Game) Types() bool { return g.can().Typist != nil }

// Type returns the move that a typed character stands for, or false.
func (g Game) Type(char rune) (m framework.Move, ok bool) {
	ok = ask(g, g.can().Typist, false, func(t framework.Typist) bool { m, ok = t.Type(char); return ok })
	return m, ok
}

// Judges reports whether the game can weigh a move.
func (g Game) Judges() bool { return g.can().Judge != nil }

// Judge weighs a move that is about to be played, in a game that Judges.
func (g Game) Judge(ctx context.Context, m framework.Move, care framework.Care) (framework.Verdict, error) {
	return Get(func() (framework.Verdict, error) { return g.able.Judge.Judge(ctx, m, care) })
}
