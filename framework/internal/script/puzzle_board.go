package script

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/puzzle"
)

// board is a puzzle before any move, as a script sees it.
type board struct {
	boxed[puzzle.Board]
	// asked, unless it is nil, notes the clues that the script asks for.
	asked map[deduce.Name]bool
}

func boardOf(b puzzle.Board) *board {
	return &board{boxed: boxed[puzzle.Board]{kind: "puzzle.board", value: b}}
}

func asBoard(v starlark.Value) (puzzle.Board, error) {
	if b, ok := v.(*board); ok {
		return b.value, nil
	}
	return puzzle.Board{}, want("puzzle.board(…)", v)
}

func newBoard(c invocation) (starlark.Value, error) {
	var b puzzle.Board
	var clues []entry[deduce.Name, starlark.Value]
	var regions [][]deduce.Square
	var cages []deduce.Region
	err := c.unpack(into("rows", &b.Rows, asInt), into("cols", &b.Cols, asInt), into("clues?", &clues, dictOf(asName, asIs)),
		into("walls", &b.Walls, asSquaresOfPuzzle), into("regions", &regions, listOf(asSquaresOfPuzzle)), into("cages", &cages, listOf(asCage)),
		into("title", &b.Title, asLabel))
	if err != nil {
		return nil, err
	}
	if min(b.Rows, b.Cols) < 1 || max(b.Rows, b.Cols) > longestSide {
		return nil, fmt.Errorf("%s: got %d rows and %d columns, want 1 to %d of each", c.name, b.Rows, b.Cols, longestSide)
	}
	for _, wall := range b.Walls {
		if min(wall.Row, wall.Col) < 0 || wall.Row >= b.Rows || wall.Col >= b.Cols {
			return nil, fmt.Errorf("%s: got a wall at (%d, %d), want it on the board", c.name, wall.Row, wall.Col)
		}
	}
	for _, squares := range regions {
		b.Regions = append(b.Regions, deduce.Region{Kind: "region", Squares: squares})
	}
	b.Regions = append(b.Regions, cages...)
	b.Numbers, b.Runs = map[deduce.Name]int{}, map[deduce.Name][]int{}
	for _, clue := range clues {
		if _, isNumber := clue.value.(starlark.Int); isNumber {
			b.Numbers[clue.key], err = asCoordinate(clue.value)
		} else {
			b.Runs[clue.key], err = listOf(asCoordinate)(clue.value)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: for clues: %w", c.name, want("a whole number, or a list of them", clue.value))
		}
	}
	return boardOf(b), nil
}

// asCage takes a number, the sign of an operation, and a list of squares.
func asCage(v starlark.Value) (deduce.Region, error) {
	if parts, _ := v.(starlark.Tuple); len(parts) == 3 {
		number, numberErr := asCoordinate(parts[0])
		kind, kindErr := asLabel(parts[1])
		squares, err := asSquaresOfPuzzle(parts[2])
		return deduce.Region{Number: number, Kind: kind, Squares: squares}, cmp.Or(numberErr, kindErr, err)
	}
	return deduce.Region{}, want(`a cage, such as (12, "*", [(0, 0), (0, 1)])`, v)
}

func (b *board) AttrNames() []string {
	return []string{"rows", "cols", "squares", "walls", "regions", "title", "clue"}
}

func (b *board) Attr(name string) (starlark.Value, error) {
	if value := b.field(name); value != nil {
		return value, nil
	}
	return nil, starlark.NoSuchAttrError("a board has no " + name + ": want " + strings.Join(b.AttrNames(), ", "))
}

// field returns nil for a name that a board lacks.
func (b *board) field(name string) starlark.Value {
	switch name {
	case "rows":
		return starlark.MakeInt(b.value.Rows)
	case "cols":
		return starlark.MakeInt(b.value.Cols)
	case "squares":
		return squaresOf(deduce.NewRules(b.value.Rows, b.value.Cols).Squares())
	case "walls":
		return squaresOf(b.value.Walls)
	case "regions":
		regions := make([]starlark.Value, len(b.value.Regions))
		for i, region := range b.value.Regions {
			regions[i] = squaresOf(region.Squares)
		}
		return starlark.NewList(regions)
	case "title":
		return starlark.String(b.value.Title)
	case "clue":
		return selfCharging(name, b.clue)
	}
	return nil
}

// clue returns the number or the runs with a name, or None.
func (b *board) clue(c invocation) (starlark.Value, error) {
	name, err := c.onlyName()
	if b.asked != nil {
		b.asked[name] = true
	}
	if number, ok := b.value.Numbers[name]; ok {
		return starlark.MakeInt(number), err
	}
	if runs, ok := b.value.Runs[name]; ok {
		return numbersOf(slices.DeleteFunc(slices.Clone(runs), func(run int) bool { return run == 0 })), cmp.Or(err, c.thread.Work(len(runs)*squareWork))
	}
	return starlark.None, err
}

// onlyName reads the one argument of a method that is called for every square, and so must be quick.
func (c invocation) onlyName() (deduce.Name, error) {
	if len(c.args) != 1 || len(c.named) > 0 {
		return deduce.Name{}, fmt.Errorf("%s: got %d arguments, want one name", c.name, len(c.args)+len(c.named))
	}
	name, err := asName(c.args[0])
	if err != nil {
		return name, fmt.Errorf("%s: %w", c.name, err)
	}
	return name, c.thread.Work(squareWork)
}

func newFormat(c invocation) (starlark.Value, error) {
	var read, write, split starlark.Callable
	s := c.script
	f := &puzzle.Format{
		Read: func(text string) (puzzle.Board, error) {
			return call(context.Background(), s, read, asBoard, starlark.String(text))
		},
		Write: func(b puzzle.Board) (string, error) { return call(context.Background(), s, write, asFile, boardOf(b)) },
	}
	err := c.unpack(into("read", &read, asFunction), into("write", &write, asFunction), into("split?", &split, asFunction),
		into("extensions", &f.Extensions, few(listOf(asLabel))))
	if split != nil {
		f.Split = s.splitter(split)
	}
	return &boxed[*puzzle.Format]{kind: c.name, value: f}, err
}
