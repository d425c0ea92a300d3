package script

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/puzzle"
)

// puzzleModule returns the built-ins of a logic puzzle. A script is one if its deal is a puzzle.game.
func puzzleModule() starlark.Value {
	members := usualMeasures()
	for name, do := range map[string]func(invocation) (starlark.Value, error){
		"game": newPuzzle, "digits": newDigits, "marks": newMarks, "lines": newLines, "board": newBoard, "measure": newMeasure,
		"format": newFormat, "read_id": readID, "split_ids": splitIDs, "fold": fold, "unescape": unescape,
	} {
		members[name] = builtin("puzzle."+name, do)
	}
	return recordOf(members)
}

func newPuzzle(c invocation) (starlark.Value, error) {
	var d puzzle.Definition
	var state, lay starlark.Callable
	var levels []entry[string, deduce.Level]
	err := c.unpack(
		into("rules", &state, asFunction), into("moves", &d.Moves, unboxed[puzzle.Moves]("puzzle.digits, puzzle.marks or puzzle.lines")),
		into("sides", &d.Sizes, asSizes), into("levels?", &levels, few(dictOf(asLabel, asRungs))), into("oblong", &d.Sizes.Oblong, asBool),
		into("walls", &d.Walls, asPercentage), into("thick", &d.Thick, asPercentage), into("lay", &lay, asFunction),
		into("format", &d.Format, unboxed[*puzzle.Format]("puzzle.format")))
	d.Rules, d.Levels = c.script.rulesBy(state), mapOf(levels)
	if lay != nil {
		d.Lay = c.script.layingBy(lay)
	}
	return &boxed[puzzle.Definition]{kind: c.name, value: d}, err
}

// asRange takes two numbers in order within some bounds, or one number for both.
func asRange(v starlark.Value, low, high int) (from, to int, ok bool) {
	ends, err := few(listOf(asInt))(v)
	if only, notOne := asInt(v); notOne == nil {
		ends, err = []int{only, only}, nil
	}
	if err != nil || len(ends) != 2 {
		return 0, 0, false
	}
	return ends[0], ends[1], low <= ends[0] && ends[0] <= ends[1] && ends[1] <= high
}

// longestSide is that of the largest board that the engine takes.
const longestSide = 126

func asSizes(v starlark.Value) (puzzle.Sizes, error) {
	least, most, ok := asRange(v, 1, longestSide)
	if !ok {
		return puzzle.Sizes{}, want(fmt.Sprintf("a side, or (least, most), from 1 to %d", longestSide), v)
	}
	return puzzle.Sizes{Least: least, Most: most}, nil
}

func asRungs(v starlark.Value) (deduce.Level, error) {
	from, to, ok := asRange(v, int(deduce.OneRule), int(deduce.ShortSupposition))
	if !ok {
		return deduce.Level{}, want("a rung, or (lowest, highest), from 1 to 4", v)
	}
	return deduce.Level{From: deduce.Rung(from), To: deduce.Rung(to)}, nil
}

func asPercentage(v starlark.Value) (int, error) {
	if n, err := asInt(v); err == nil && n >= 0 && n < 100 {
		return n, nil
	}
	return 0, want("a whole number from 0 to 99", v)
}

func newDigits(c invocation) (starlark.Value, error) {
	var digits puzzle.Digits
	var alwaysWipes starlark.Callable
	err := c.unpack(into("always_wipes?", &alwaysWipes, asFunction))
	if s := c.script; alwaysWipes != nil {
		digits.AlwaysWipes = func(setup framework.Setup) bool {
			return must(call(context.Background(), s, alwaysWipes, asBool, setupOf(setup)))
		}
	}
	return &boxed[puzzle.Moves]{kind: c.name, value: digits}, err
}

func newMarks(c invocation) (starlark.Value, error) {
	var marks puzzle.Marks
	err := c.unpack(into("verb", &marks.Verb, asText), into("help", &marks.Help, asText), into("look", &marks.Look, asSquare),
		into("stroke?", &marks.Stroke, asBool))
	return &boxed[puzzle.Moves]{kind: c.name, value: marks}, err
}

func newLines(c invocation) (starlark.Value, error) {
	return &boxed[puzzle.Moves]{kind: c.name, value: puzzle.Lines{}}, c.unpack()
}

// layingBy returns the Lay of a puzzle, for a function lay(setup, fair).
func (s *script) layingBy(lay starlark.Callable) func(context.Context, framework.Setup, func(puzzle.Board) (bool, error)) (*puzzle.Board, error) {
	return func(ctx context.Context, setup framework.Setup, fair func(puzzle.Board) (bool, error)) (*puzzle.Board, error) {
		isFair := builtin("fair", func(c invocation) (starlark.Value, error) {
			var b puzzle.Board
			if err := c.unpack(into("board", &b, asBoard)); err != nil {
				return nil, err
			}
			const workInSquare = 2000
			solved, err := fair(b)
			return starlark.Bool(solved), cmp.Or(err, c.thread.Work(b.Rows*b.Cols*workInSquare))
		})
		return call(ctx, s, lay, func(v starlark.Value) (*puzzle.Board, error) {
			if v == starlark.None {
				return nil, nil
			}
			b, err := asBoard(v)
			return &b, err
		}, setupOf(setup), isFair)
	}
}

// completePuzzle makes a plugin play the script's puzzle.
func (s *script) completePuzzle(p framework.Plugin, d puzzle.Definition) (framework.Plugin, error) {
	for _, name := range []string{"verbs", "size", "play", "state", "score", "speak", "judge", "reach", "typed", "starts", "spares"} {
		if name == "verbs" && s.globals[name] != nil || s.function(name) != nil {
			return p, s.misdefined(name, errors.New("a puzzle brings its own: want another name, or none"))
		}
	}
	if s.function("cell") != nil || s.function("headers") != nil || s.function("status") != nil {
		d.Draw = s.drawPuzzle
	}
	p = d.Complete(p)
	p.Deal = remembering(p.Deal)
	return p, nil
}
