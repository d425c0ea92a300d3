package script

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/script/interpreter"
)

// game is a script's state as a [framework.Game].
type game struct {
	*script
	rows, cols int
	// state is frozen, and motions are those of the move that led to it.
	state   starlark.Value
	motions []framework.Motion
	// bytes is the memory that those two take.
	bytes int64
	seen  *seen
}

// seen is what the script has said of one position. Front ends ask again for every frame.
type seen struct {
	squares map[starlark.Callable]squares
	state   answer[framework.State]
	status  answer[[]entry[string, framework.Stat]]
	score   answer[int]
	layout  answer[framework.Layout]
	speech  map[messages.Language]answer[string]
	// objection is why the latest move was refused, or nil.
	objection error
	// overrun is the fault of a call that had to be stopped. Each further one would hold up
	// the window again, so none is made.
	overrun error
}

type answer[T any] struct {
	value T
	err   error
	known bool
}

func (a *answer[T]) ask(g *game, f starlark.Callable, work func(*starlark.Thread) (T, error)) {
	a.known, a.err = true, g.seen.overrun
	if a.err == nil {
		a.value, a.err = run(context.Background(), g.script, g.placeOf(f), work)
	}
	if _, stopped := errors.AsType[overrun](a.err); stopped {
		g.seen.overrun = a.err
	}
}

// of returns what a function says of the position, or the zero value if the script lacks it.
func (a *answer[T]) of(g *game, name string, read reader[T], more ...starlark.Value) T {
	if f := g.function(name); f != nil && !a.known {
		args := append([]starlark.Value{g.state}, more...)
		a.ask(g, f, func(thread *starlark.Thread) (T, error) { return invoke(thread, f, read, args...) })
	}
	return must(a.value, a.err)
}

// function returns nil if the script has none of that name.
func (s *script) function(name string) starlark.Callable {
	f, _ := s.globals[name].(starlark.Callable)
	return f
}

func (g *game) Size() (rows, cols int) { return g.rows, g.cols }

// mostViews is how many ways to look at a position are remembered: the usual one, and a peek.
const mostViews = 2

func (g *game) square(view starlark.Callable, p framework.Point) framework.Cell {
	if g.seen.squares[view] == nil {
		if len(g.seen.squares) == mostViews {
			clear(g.seen.squares)
		}
		g.seen.squares[view] = squares{}
	}
	return g.seen.squares[view].at(g, view, p)
}

func (g *game) Cell(p framework.Point) framework.Cell { return g.square(g.function("cell"), p) }
func (g *game) State() framework.State                { return g.seen.state.of(g, "state", asState) }
func (g *game) Score() int                            { return g.seen.score.of(g, "score", asInt) }

func (g *game) Status() (stats []framework.Stat) {
	for _, e := range g.seen.status.of(g, "status", few(dictOf(asLabel, asStat))) {
		stats = append(stats, framework.Stat{Name: e.key, Value: e.value.Value, Text: e.value.Text})
	}
	return stats
}

// asStat reads the value of a counter. An empty text becomes a space, or it would show as 0.
func asStat(v starlark.Value) (framework.Stat, error) {
	if _, isText := v.(starlark.String); isText {
		said, err := asLabel(v)
		return framework.Stat{Text: cmp.Or(said, " ")}, err
	}
	value, err := asInt(v)
	if err != nil {
		err = want("a whole number or a string", v)
	}
	return framework.Stat{Value: value}, err
}

// Play spares the script every move that no game may take.
func (g *game) Play(m framework.Move) bool {
	g.seen.objection = nil
	fitted, err := g.grammar.Fit(g.rows, g.cols, g.grammar.Entry(m, 0))
	if err != nil || !g.goesOn() {
		return false
	}
	play := g.function("play")
	after, err := run(context.Background(), g.script, g.placeOf(play), func(thread *starlark.Thread) (*game, error) {
		meter := interpreter.Of(thread)
		state, err := meter.Copy(g.state)
		if err != nil {
			return nil, err
		}
		taken, err := invoke(thread, play, asTaken, state, g.moveOf(fitted.Move))
		if err != nil || !taken {
			return nil, err
		}
		if same, err := meter.Same(g.state, state); err != nil || same {
			return nil, err
		}
		bytes, err := meter.Freeze(state)
		return g.with(state, errandOf(thread).motions, bytes), err
	})
	if _, refused := errors.AsType[*framework.InputError](err); refused {
		g.seen.objection = err
		return false
	}
	if must(after, err) != nil {
		*g = *after
	}
	return after != nil
}

func (g *game) goesOn() bool {
	state := g.State()
	return state == framework.Playing || state == framework.PlayingWon || slices.Contains(g.ongoing, state)
}

func asTaken(v starlark.Value) (bool, error) {
	switch v := v.(type) {
	case starlark.NoneType:
		return true, nil
	case starlark.Bool:
		return bool(v), nil
	}
	return false, want(`nothing, or False; to say why, call refuse("…")`, v)
}

func (g *game) Objection(ctx context.Context, _ framework.Move) string {
	if g.seen.objection == nil {
		return ""
	}
	return messages.From(ctx).Sentence(g.seen.objection)
}

func (g *game) with(state starlark.Value, motions []framework.Motion, bytes int64) *game {
	return &game{script: g.script, rows: g.rows, cols: g.cols, state: state, motions: motions, bytes: bytes, seen: &seen{
		squares: map[starlark.Callable]squares{}, speech: map[messages.Language]answer[string]{},
	}}
}

// mostCloned is the size in bytes of the largest state that is cloned. Undo keeps a dozen clones
// or so, and replays the moves from the last that it has.
const mostCloned = 32 << 20

// Clone returns nil for a game whose clones would fill the memory.
func (g *game) Clone() framework.Game {
	if g.bytes > mostCloned {
		return nil
	}
	return g.clone()
}

func (g *game) clone() *game { return g.with(g.state, g.motions, g.bytes) }

func (s *script) deal(ctx context.Context, setup framework.Setup) (framework.Game, error) {
	g, err := run(ctx, s, s.placeOf(s.function("deal")), func(thread *starlark.Thread) (*game, error) {
		meter := interpreter.Of(thread)
		state, err := meter.Call(s.function("deal"), starlark.Tuple{setupOf(setup)}, nil)
		if err != nil {
			return nil, err
		}
		if err := checkChangeable(state); err != nil {
			return nil, s.misreturned(s.function("deal"), err)
		}
		bytes, err := meter.Freeze(state)
		if err != nil {
			return nil, err
		}
		size, err := invoke(thread, s.function("size"), asPoint, state)
		return &game{script: s, rows: size.Row, cols: size.Col, state: state, bytes: bytes}, err
	})
	if err != nil {
		return nil, err
	}
	return g, nil
}

func checkChangeable(v starlark.Value) error {
	switch v.(type) {
	case *interpreter.Record, *starlark.List, *starlark.Dict, *starlark.Set:
		return nil
	}
	return want("the game's state, as a record, a list or a dict", v)
}
