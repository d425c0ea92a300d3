package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/puzzle"
)

// position is the state of a puzzle, as a script sees it: its board, and what the player has entered.
type position struct {
	*board
	played *puzzle.Position
	usual  *puzzle.Look
}

// viewOf returns a game whose functions are asked about a position of a puzzle. It takes no moves.
func (s *script) viewOf(p *puzzle.Position) *game {
	state := &position{board: boardOf(p.Board()), played: p, usual: p.UsualLook()}
	return (&game{script: s, rows: p.Board().Rows, cols: p.Board().Cols}).with(state, nil, 0)
}

// own returns the game that a script's functions are asked about.
func (s *script) own(played framework.Game) *game {
	if p, isPuzzle := played.(*puzzle.Game); isPuzzle {
		return s.viewOf(p.Position())
	}
	return played.(*game)
}

// peeking returns a view of the board through one of the script's functions.
func (s *script) peeking(view starlark.Callable) func(framework.Game, framework.Point) framework.Cell {
	var shown *game
	return func(played framework.Game, at framework.Point) framework.Cell {
		// The view of a puzzle is kept while its position stands, as it remembers the squares.
		if p, isPuzzle := played.(*puzzle.Game); !isPuzzle || shown == nil || shown.state.(*position).played != p.Position() {
			shown = s.own(played)
		}
		return shown.square(view, at)
	}
}

// drawPuzzle lets the functions cell, headers and status replace parts of the usual look.
func (s *script) drawPuzzle(p *puzzle.Position) (*puzzle.Look, error) {
	g := s.viewOf(p)
	seen := g.state.(*position)
	look := *seen.usual
	if len(p.Unshown()) > 0 && len(p.Facts()) == 0 {
		seen.asked = map[deduce.Name]bool{}
	}
	err := guard.Do(func() {
		if s.function("cell") != nil {
			look.Cells = make([][]framework.Cell, g.rows)
			for i := range g.rows * g.cols {
				row := i / g.cols
				look.Cells[row] = append(look.Cells[row], g.Cell(framework.Point{Row: row, Col: i % g.cols}))
			}
		}
		if s.function("headers") != nil {
			usual := look.Layout
			look.Layout = g.Layout()
			look.Layout.Values = cmp.Or(look.Layout.Values, usual.Values)
			if look.Layout.Remaining == nil {
				look.Layout.Remaining = usual.Remaining
			}
		}
		if s.function("status") != nil {
			look.Status = append(g.Status(), look.Status...)
		}
	})
	if err == nil && seen.asked != nil {
		err = s.checkAsked(p.Unshown(), seen.asked)
	}
	return &look, err
}

// checkAsked returns a bug if the script has drawn a board without asking for one of some clues.
func (s *script) checkAsked(clues []deduce.Name, asked map[deduce.Name]bool) error {
	for _, clue := range clues {
		if !asked[clue] {
			const fault = "a clue of the kind %q is shown nowhere: want cell, headers or status to ask for it with g.clue"
			return guard.NewBug(fmt.Sprintf(fault, clue.Kind), cmp.Or(s.defined["cell"], s.defined["deal"]))
		}
	}
	return nil
}

func (p *position) Type() string   { return "position" }
func (p *position) String() string { return "position" }

func (p *position) AttrNames() []string {
	return append(p.board.AttrNames(), "filled", "count", "broken", "square")
}

func (p *position) Attr(name string) (starlark.Value, error) {
	switch name {
	case "filled":
		return starlark.MakeInt(p.played.Filled()), nil
	case "count":
		return p.aboutRule(name, func(rule *deduce.Standing) starlark.Value { return starlark.MakeInt(len(rule.True)) }), nil
	case "broken":
		return p.aboutRule(name, func(rule *deduce.Standing) starlark.Value { return starlark.Bool(rule.Broken) }), nil
	case "square":
		return builtin(name, p.square), nil
	}
	if value := p.field(name); value != nil {
		return value, nil
	}
	return nil, starlark.NoSuchAttrError("a position has no " + name + ": want " + strings.Join(p.AttrNames(), ", "))
}

// aboutRule returns a method that tells something of the rule with a name, or None if there is none.
func (p *position) aboutRule(method string, tell func(*deduce.Standing) starlark.Value) starlark.Value {
	return selfCharging(method, func(c invocation) (starlark.Value, error) {
		name, err := c.onlyName()
		if rule := p.played.Standing(name); rule != nil {
			return tell(rule), err
		}
		return starlark.None, err
	})
}

// square returns the usual look of a square, with any of the arguments of the built-in square changed.
func (p *position) square(c invocation) (starlark.Value, error) {
	at, err := asSquareOfPuzzle(c.args)
	if err != nil || min(at.Row, at.Col) < 0 || at.Row >= p.value.Rows || at.Col >= p.value.Cols {
		return nil, errors.New("square: want the row and the column of a square of the board, and then only named arguments")
	}
	cell := p.usual.Cells[at.Row][at.Col]
	if len(c.named) > 0 {
		parameters := squareParameters(&cell)
		parameters[0].name += "?"
		c.args = nil
		err = c.unpack(parameters...)
	}
	return &shownSquare{boxed[framework.Cell]{kind: "square", value: cell}}, err
}

// shownSquare is the look of a square, which tells its character.
type shownSquare struct{ boxed[framework.Cell] }

func (s *shownSquare) AttrNames() []string { return []string{"char"} }

func (s *shownSquare) Attr(name string) (starlark.Value, error) {
	if !slices.Contains(s.AttrNames(), name) {
		return nil, starlark.NoSuchAttrError("a square has no " + name + ": want char")
	}
	return starlark.String(s.value.Char), nil
}
