package boardfile

import (
	"encoding/binary"
	"math"

	"example.com/gridgame/framework/words"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/say"
)

// An .mbf file begins with a byte each for width and height, and two for the
// count of mines, high byte first. Then come each mine's column and row, from 0.
const mbfHeader = 4

// ReadMBF reads the Minesweeper community's .mbf format.
func ReadMBF(file []byte) (core.Layout, error) {
	refuse := func(reason words.Text) (core.Layout, error) { return core.Layout{}, reason.AtLine(0) }
	if len(file) < mbfHeader {
		return refuse(say.Text("mbf.short").Int("Bytes", len(file)).Int("Least", mbfHeader))
	}
	g := grid.Grid{Cols: int(file[0]), Rows: int(file[1])}
	mines := int(binary.BigEndian.Uint16(file[2:]))
	if g.Squares() == 0 {
		return refuse(say.Text("mbf.no-squares").Int("Cols", g.Cols).Int("Rows", g.Rows).Int("Most", math.MaxUint8))
	}
	if want := mbfHeader + 2*mines; len(file) != want {
		return refuse(say.Text("mbf.length").Int("Bytes", len(file)).Int("Want", want).Int("Mines", mines))
	}
	layout := core.Layout{Grid: g, Mined: make([]bool, g.Squares())}
	for i := range mines {
		if reason, placed := PlaceMine(layout, i+1, int(file[mbfHeader+2*i+1]), int(file[mbfHeader+2*i])); !placed {
			return refuse(reason)
		}
	}
	return playable(layout)
}

// PlaceMine adds the nth mine of a file's list to a layout, or says why it cannot lie there.
func PlaceMine(layout core.Layout, nth, row, col int) (reason words.Text, placed bool) {
	switch {
	case !layout.Contains(row, col):
		return say.Text("mbf.off-board").Int("Mine", nth).Int("Col", col).Int("Row", row).Int("Cols", layout.Cols).Int("Rows", layout.Rows), false
	case layout.Mined[layout.Square(row, col)]:
		return say.Text("mbf.twice").Int("Mine", nth).Int("Col", col).Int("Row", row), false
	}
	layout.Mined[layout.Square(row, col)] = true
	return reason, true
}

// MBF returns a layout as ReadMBF reads it.
func MBF(layout core.Layout) ([]byte, error) {
	if max(layout.Rows, layout.Cols) > math.MaxUint8 {
		return nil, say.Text("mbf.too-large").Int("Most", math.MaxUint8)
	}
	file := []byte{byte(layout.Cols), byte(layout.Rows), 0, 0}
	for square, mined := range layout.Mined {
		if mined {
			row, col := layout.RowCol(square)
			file = append(file, byte(col), byte(row))
		}
	}
	binary.BigEndian.PutUint16(file[2:], uint16((len(file)-mbfHeader)/2))
	return file, nil
}
