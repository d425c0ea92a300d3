package collapse

import (
	"errors"
	"fmt"

	"example.com/gridgame/framework"
)

// The options. Saved games and scores hold these names.
const (
	optionSize   = "board-size"
	optionColors = "colors"
)

const (
	minSide, maxSide     = 4, 30
	minColors, maxColors = 3, 7
)

func options() []framework.Option {
	return []framework.Option{
		{Name: optionSize, Parse: canonicalSize, Custom: true,
			Help: fmt.Sprintf("a side or COLSxROWS, with sides from %d to %d", minSide, maxSide)},
		{Name: optionColors, Parse: framework.IntBetween(minColors, maxColors),
			Help: fmt.Sprintf("how many kinds of tile there are, from %d to %d", minColors, maxColors)},
	}
}

func parseSize(value string) (rows, cols int, err error) {
	rows, cols, ok := framework.ParseSize(value)
	if !ok {
		return 0, 0, errors.New("want a side such as 10, or a size such as 20x12")
	}
	if min(rows, cols) < minSide || max(rows, cols) > maxSide {
		return 0, 0, fmt.Errorf("want sides from %d to %d", minSide, maxSide)
	}
	return rows, cols, nil
}

func canonicalSize(value string) (string, error) {
	rows, cols, err := parseSize(value)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("%dx%d", cols, rows), nil
}

// recipe is what the options ask of a numbered board.
type recipe struct{ rows, cols, colors int }

func newRecipe(o framework.Options) (recipe, error) {
	rows, cols, err := parseSize(o[optionSize])
	if err != nil {
		return recipe{}, fmt.Errorf("%s %q: %w", optionSize, o[optionSize], err)
	}
	if _, err := framework.IntBetween(minColors, maxColors)(o[optionColors]); err != nil {
		return recipe{}, fmt.Errorf("%s %q: %w", optionColors, o[optionColors], err)
	}
	return recipe{rows: rows, cols: cols, colors: o.Int(optionColors)}, nil
}
