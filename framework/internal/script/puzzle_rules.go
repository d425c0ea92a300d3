package script

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/puzzle"
)

// rulesBy returns the Rules of a puzzle, for a function that states them on the board that it is given.
func (s *script) rulesBy(state starlark.Callable) func(context.Context, puzzle.Board, string) (*deduce.Rules, error) {
	return func(ctx context.Context, b puzzle.Board, level string) (*deduce.Rules, error) {
		p := &stating{board: b, level: level, rules: deduce.NewRules(b.Rows, b.Cols), walls: map[deduce.Square]bool{}}
		for _, wall := range b.Walls {
			p.walls[wall] = true
		}
		_, err := call(ctx, s, state, asIs, p)
		p.over = true
		return p.rules, cmp.Or(err, p.rules.Err())
	}
}

// stating is the board on which a script states its rules.
type stating struct {
	boxed[struct{}]
	board puzzle.Board
	walls map[deduce.Square]bool
	level string
	rules *deduce.Rules
	// over is true once the rules are handed on, and must not change.
	over bool
}

func (p *stating) Type() string   { return "rules" }
func (p *stating) String() string { return "rules" }

// statingMethods never changes.
var statingMethods = map[string]func(*stating, invocation) (starlark.Value, error){
	"row": (*stating).row, "column": (*stating).column, "block": (*stating).block, "sides": (*stating).sides, "sight": (*stating).sight,
	"values": (*stating).values, "all_different": (*stating).allDifferent, "count": (*stating).count, "at_least": (*stating).atLeast,
	"table": (*stating).table, "loop": (*stating).loop, "regions": (*stating).regions, "cages": (*stating).cages,
	"value_clue": (*stating).valueClue, "count_clue": (*stating).countClue, "measure_clue": (*stating).measureClue,
	"runs_clue": (*stating).runsClue, "keep": (*stating).keep, "together": (*stating).together,
}

func (p *stating) AttrNames() []string {
	return slices.Concat([]string{"rows", "cols", "level", "squares", "walls"}, slices.Sorted(maps.Keys(statingMethods)))
}

func (p *stating) Attr(name string) (starlark.Value, error) {
	switch name {
	case "rows":
		return starlark.MakeInt(p.board.Rows), nil
	case "cols":
		return starlark.MakeInt(p.board.Cols), nil
	case "level":
		return starlark.String(p.level), nil
	case "squares":
		return squaresOf(p.open()), nil
	case "walls":
		return squaresOf(p.board.Walls), nil
	}
	method := statingMethods[name]
	if method == nil {
		return nil, starlark.NoSuchAttrError("the rules have no " + name + ": want " + strings.Join(p.AttrNames(), ", "))
	}
	return builtin(name, func(c invocation) (starlark.Value, error) {
		if p.over {
			return nil, errors.New(name + ": the rules are all stated already")
		}
		result, err := method(p, c)
		if result == nil {
			c.keepArguments()
			result = starlark.None
		}
		return result, cmp.Or(err, p.rules.Err())
	}), nil
}

// open returns the squares that are no walls.
func (p *stating) open() []deduce.Square { return slices.DeleteFunc(p.rules.Squares(), p.isWall) }

func (p *stating) isWall(s deduce.Square) bool { return p.walls[s] }

// asChoices leaves out the marks and digits of walls, which are never true and so change no count.
func (p *stating) asChoices(v starlark.Value) ([]deduce.Choice, error) {
	choices, err := listOf(asChoice)(v)
	return slices.DeleteFunc(choices, func(c deduce.Choice) bool { return c.Side == deduce.NoSide && p.isWall(c.Square) }), err
}

func (p *stating) row(c invocation) (starlark.Value, error) {
	var row int
	err := c.unpack(into("row", &row, asCoordinate))
	return squaresOf(p.rules.Row(row)), err
}

func (p *stating) column(c invocation) (starlark.Value, error) {
	var col int
	err := c.unpack(into("col", &col, asCoordinate))
	return squaresOf(p.rules.Column(col)), err
}

func (p *stating) block(c invocation) (starlark.Value, error) {
	var at, size framework.Point
	err := c.unpack(into("at", &at, asPoint), into("size", &size, asPoint))
	squares := p.rules.Block(at.Row, at.Col, size.Row, size.Col)
	return squaresOf(squares), cmp.Or(err, c.thread.Work(len(squares)*squareWork))
}

// squareWork is what it takes to hand a square to a script.
const squareWork = 50

func (p *stating) sides(c invocation) (starlark.Value, error) {
	var at framework.Point
	err := c.unpack(into("at", &at, asPoint))
	var sides []starlark.Value
	for side := framework.Top; side <= framework.Left; side <<= 1 {
		sides = append(sides, squareSideOf(framework.SquareSide{At: at, Side: side}))
	}
	return starlark.NewList(sides), err
}

// sight returns the squares that are seen from one towards a side, as far as a wall or the rim.
func (p *stating) sight(c invocation) (starlark.Value, error) {
	var at deduce.Square
	var towards framework.Side
	if err := c.unpack(into("at", &at, asSquareOfPuzzle), into("towards", &towards, asSide)); err != nil {
		return nil, err
	}
	var seen []deduce.Square
	for {
		switch towards {
		case framework.Top:
			at.Row--
		case framework.Right:
			at.Col++
		case framework.Bottom:
			at.Row++
		default:
			at.Col--
		}
		if min(at.Row, at.Col) < 0 || at.Row >= p.board.Rows || at.Col >= p.board.Cols || p.isWall(at) {
			return squaresOf(seen), c.thread.Work((len(seen) + 1) * squareWork)
		}
		seen = append(seen, at)
	}
}

// stated reads the arguments of a method, and then states its rule.
func stated(c invocation, state func(), parameters ...parameter) (starlark.Value, error) {
	err := c.unpack(parameters...)
	if err == nil {
		state()
	}
	return nil, err
}

func (p *stating) values(c invocation) (starlark.Value, error) {
	var highest int
	return stated(c, func() { p.rules.Values(highest, p.open()) }, into("highest", &highest, asInt))
}

func (p *stating) allDifferent(c invocation) (starlark.Value, error) {
	var name deduce.Name
	var squares []deduce.Square
	return stated(c, func() { p.rules.AllDifferent(name, slices.DeleteFunc(squares, p.isWall)) },
		into("name", &name, asName), into("squares", &squares, asSquaresOfPuzzle))
}

func (p *stating) count(c invocation) (starlark.Value, error) {
	var name deduce.Name
	var choices []deduce.Choice
	var counts []int
	return stated(c, func() { p.rules.Count(name, choices, counts...) },
		into("name", &name, asName), into("choices", &choices, p.asChoices), into("counts", &counts, asCounts))
}

// asCounts takes one number for a list of that one.
func asCounts(v starlark.Value) ([]int, error) {
	if _, isList := v.(starlark.Iterable); isList {
		return listOf(asInt)(v)
	}
	only, err := asInt(v)
	return []int{only}, err
}

func (p *stating) atLeast(c invocation) (starlark.Value, error) {
	var name deduce.Name
	var choices []deduce.Choice
	var least int
	return stated(c, func() { p.rules.AtLeast(name, choices, least) },
		into("name", &name, asName), into("choices", &choices, p.asChoices), into("least", &least, asInt))
}

func (p *stating) table(c invocation) (starlark.Value, error) {
	var name deduce.Name
	var squares []deduce.Square
	var combinations [][]int
	return stated(c, func() { p.rules.Table(name, squares, combinations) },
		into("name", &name, asName), into("squares", &squares, asSquaresOfPuzzle), into("combinations", &combinations, listOf(listOf(asInt))))
}

func (p *stating) loop(c invocation) (starlark.Value, error) {
	return stated(c, func() { p.rules.Loop(deduce.Name{Kind: "loop"}) })
}

func (p *stating) regions(c invocation) (starlark.Value, error) {
	return stated(c, func() { p.rules.Regions("region") })
}

func (p *stating) cages(c invocation) (starlark.Value, error) {
	var largest int
	var measures []entry[string, *deduce.Measure]
	return stated(c, func() {
		var operations []deduce.Operation
		for _, e := range measures {
			operations = append(operations, deduce.Operation{Kind: e.key, Measure: e.value})
		}
		p.rules.Cages(largest, operations...)
	}, into("largest", &largest, asInt), into("operations", &measures, few(dictOf(asLabel, asMeasure))))
}

func (p *stating) valueClue(c invocation) (starlark.Value, error) {
	var name deduce.Name
	var at deduce.Square
	return stated(c, func() { p.rules.ValueClue(name, at) }, into("name", &name, asName), into("at", &at, asSquareOfPuzzle))
}

func (p *stating) countClue(c invocation) (starlark.Value, error) {
	var name deduce.Name
	var choices []deduce.Choice
	return stated(c, func() { p.rules.CountClue(name, choices) }, into("name", &name, asName), into("choices", &choices, p.asChoices))
}

func (p *stating) measureClue(c invocation) (starlark.Value, error) {
	var name deduce.Name
	var squares []deduce.Square
	var measure *deduce.Measure
	return stated(c, func() { p.rules.MeasureClue(name, squares, measure) },
		into("name", &name, asName), into("squares", &squares, asSquaresOfPuzzle), into("measure", &measure, asMeasure))
}

func (p *stating) runsClue(c invocation) (starlark.Value, error) {
	var name deduce.Name
	var squares []deduce.Square
	return stated(c, func() { p.rules.RunsClue(name, squares) }, into("name", &name, asName), into("squares", &squares, asSquaresOfPuzzle))
}

func (p *stating) keep(c invocation) (starlark.Value, error) {
	var name deduce.Name
	return stated(c, func() { p.rules.Keep(name) }, into("name", &name, asName))
}

func (p *stating) together(c invocation) (starlark.Value, error) {
	var names []deduce.Name
	return stated(c, func() { p.rules.Together(names...) }, into("names", &names, listOf(asName)))
}
