package boardfile

import (
	"slices"
	"strings"

	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/say"
)

var legend = say.Text("board.legend")

// ReadText reads rows of text with * for a mine and . for none, as they are typed or as a
// spreadsheet saves them.
func ReadText(text string) (core.Layout, error) {
	var rows Rows
	number := 0
	for line := range strings.Lines(text) {
		number++
		if err := rows.Add(number, line, "*.", legend); err != nil {
			return core.Layout{}, err
		}
	}
	if rows.Rows == 0 {
		return core.Layout{}, say.Text("board.none").Part("Legend", legend).AtLine(0)
	}
	layout := core.Layout{Grid: rows.Grid, Mined: make([]bool, rows.Squares())}
	for square, char := range rows.Chars {
		layout.Mined[square] = char == '*'
	}
	return playable(layout)
}

// Text returns a layout as ReadText reads it.
func Text(layout core.Layout) string {
	text := make([]byte, 0, layout.Squares()+layout.Rows)
	for row := range slices.Chunk(layout.Mined, layout.Cols) {
		for _, mined := range row {
			char := byte('.')
			if mined {
				char = '*'
			}
			text = append(text, char)
		}
		text = append(text, '\n')
	}
	return string(text)
}

func playable(layout core.Layout) (core.Layout, error) {
	if !slices.Contains(layout.Mined, false) {
		return core.Layout{}, say.Text("board.all-mines").AtLine(0)
	}
	return layout, nil
}
