package collapse

import (
	"fmt"
	"strconv"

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
			Help: catalogue.Text("option.board-size").Error()},
		{Name: optionColors, Parse: framework.IntBetween(minColors, maxColors),
			Help: catalogue.Text("option.colors").Error()},
	}
}

func parseSize(value string) (rows, cols int, err error) {
	rows, cols, ok := framework.ParseSize(value)
	if !ok {
		return 0, 0, catalogue.Text("size.malformed")
	}
	if min(rows, cols) < minSide || max(rows, cols) > maxSide {
		return 0, 0, catalogue.Text("size.sides").Int("Least", minSide).Int("Most", maxSide)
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
		return recipe{}, catalogue.Text("size.fault").With("Option", optionSize).With("Found", strconv.Quote(o[optionSize])).Because(err)
	}
	if _, err := framework.IntBetween(minColors, maxColors)(o[optionColors]); err != nil {
		return recipe{}, catalogue.Text("size.fault").With("Option", optionColors).With("Found", strconv.Quote(o[optionColors])).Because(err)
	}
	return recipe{rows: rows, cols: cols, colors: o.Int(optionColors)}, nil
}
