package script

import (
	"context"
	"slices"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/internal/play/geometry"
)

func asCoordinate(v starlark.Value) (int, error) {
	n, err := starlark.AsInt32(v)
	if err != nil {
		return 0, want("a whole number", v)
	}
	return n, nil
}

func asSquareOfPuzzle(v starlark.Value) (deduce.Square, error) {
	// Rules have thousands of squares, and nearly all are tuples.
	if pair, ok := v.(starlark.Tuple); ok && len(pair) == 2 {
		row, rowErr := starlark.AsInt32(pair[0])
		col, colErr := starlark.AsInt32(pair[1])
		if rowErr == nil && colErr == nil {
			return deduce.Square{Row: row, Col: col}, nil
		}
	}
	at, err := asPoint(v)
	return deduce.Square(at), err
}

var asSquaresOfPuzzle = listOf(asSquareOfPuzzle)

func squaresOf(squares []deduce.Square) starlark.Value {
	values := make([]starlark.Value, len(squares))
	for i, square := range squares {
		values[i] = pointOf(framework.Point(square))
	}
	return starlark.NewList(values)
}

// asChoice takes (row, col) for a mark, (row, col, 7) for a digit and (row, col, "top") for a line.
func asChoice(v starlark.Value) (choice deduce.Choice, err error) {
	parts, _ := v.(starlark.Tuple)
	if len(parts) != 3 {
		choice.Square, err = asSquareOfPuzzle(v)
		return choice, err
	}
	if name, isSide := starlark.AsString(parts[2]); isSide {
		choice.Side = deduce.Top + deduce.Side(slices.Index(geometry.SideNames(), name))
	} else {
		choice.Value, _ = starlark.AsInt32(parts[2])
	}
	if choice.Side == deduce.NoSide && choice.Value < 1 {
		return choice, want("a digit, or one of top, right, bottom, left", parts[2])
	}
	choice.Square, err = asSquareOfPuzzle(parts[:2])
	return choice, err
}

// asName takes a kind alone, or with a number or a square: "loop", ("row", 2) or ("wall", (2, 3)).
func asName(v starlark.Value) (name deduce.Name, err error) {
	parts, _ := v.(starlark.Tuple)
	if _, isKind := v.(starlark.String); isKind {
		parts = starlark.Tuple{v, starlark.MakeInt(0)}
	}
	if len(parts) == 2 {
		name.Kind, err = asLabel(parts[0])
		if _, isNumber := parts[1].(starlark.Int); isNumber && err == nil {
			name.Number, err = asCoordinate(parts[1])
		} else if err == nil {
			name.At, err = asSquareOfPuzzle(parts[1])
		}
	}
	if err != nil || name.Kind == "" {
		return name, want(`a name, such as ("row", 2) or ("wall", (2, 3))`, v)
	}
	return name, nil
}

var asMeasure = unboxed[*deduce.Measure]("puzzle.measure")

// newMeasure makes a measure of a function from a list of digits to a number or None. It remembers
// the answers, since a deal asks the same again and again.
func newMeasure(c invocation) (starlark.Value, error) {
	var of starlark.Callable
	err := c.unpack(into("of", &of, asFunction))
	s, known := c.script, map[string]*int{}
	var key []byte
	measure := deduce.NewMeasure(func(values []int) (int, bool) {
		key = key[:0]
		for _, value := range values {
			key = append(key, byte(value))
		}
		number, isKnown := known[string(key)]
		if !isKnown {
			number = must(call(context.Background(), s, of, asNumberOrNone, numbersOf(values)))
			known[string(key)] = number
		}
		if number == nil {
			return 0, false
		}
		return *number, true
	})
	return &boxed[*deduce.Measure]{kind: c.name, value: measure}, err
}

func asNumberOrNone(v starlark.Value) (*int, error) {
	if v == starlark.None {
		return nil, nil
	}
	number, err := starlark.AsInt32(v)
	if err != nil {
		return nil, want("a whole number, or None", v)
	}
	return &number, nil
}

func numbersOf(numbers []int) starlark.Value {
	values := make([]starlark.Value, len(numbers))
	for i, number := range numbers {
		values[i] = starlark.MakeInt(number)
	}
	return starlark.NewList(values)
}

// usualMeasures returns those of arithmetic.
func usualMeasures() starlark.StringDict {
	measures := starlark.StringDict{}
	for name, of := range map[string]func([]int) (int, bool){
		"SUM": deduce.Sum, "PRODUCT": deduce.Product, "DIFFERENCE": deduce.Difference, "QUOTIENT": deduce.Quotient,
	} {
		measures[name] = &boxed[*deduce.Measure]{kind: "puzzle.measure", value: deduce.NewMeasure(of)}
	}
	return measures
}
