package boardfile

import (
	"encoding/binary"
	"fmt"
	"math"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/grid"
)

// An .mbf file begins with a byte each for width and height, and two for the
// count of mines, high byte first. Then come each mine's column and row, from 0.
const mbfHeader = 4

// ReadMBF reads the Minesweeper community's .mbf format.
func ReadMBF(file []byte) (core.Layout, error) {
	refuse := func(reason string) (core.Layout, error) {
		return core.Layout{}, &framework.InputError{Reason: reason}
	}
	if len(file) < mbfHeader {
		return refuse(fmt.Sprintf("it has %d bytes: want at least %d, for width, height and count of mines", len(file), mbfHeader))
	}
	g := grid.Grid{Cols: int(file[0]), Rows: int(file[1])}
	mines := int(binary.BigEndian.Uint16(file[2:]))
	if g.Squares() == 0 {
		return refuse(fmt.Sprintf("the board is %dx%d: want sides from 1 to %d", g.Cols, g.Rows, math.MaxUint8))
	}
	if want := mbfHeader + 2*mines; len(file) != want {
		return refuse(fmt.Sprintf("it has %d bytes: want %d, for %d mines", len(file), want, mines))
	}
	layout := core.Layout{Grid: g, Mined: make([]bool, g.Squares())}
	for i := range mines {
		col, row := int(file[mbfHeader+2*i]), int(file[mbfHeader+2*i+1])
		place := func() string { return fmt.Sprintf("mine %d is at column %d, row %d, counted from 0", i+1, col, row) }
		if !g.Contains(row, col) {
			return refuse(fmt.Sprintf("%s: want it on the %dx%d board", place(), g.Cols, g.Rows))
		}
		if layout.Mined[g.Square(row, col)] {
			return refuse(place() + ", like an earlier one: want each on a square of its own")
		}
		layout.Mined[g.Square(row, col)] = true
	}
	return playable(layout)
}

// MBF returns a layout as ReadMBF reads it.
func MBF(layout core.Layout) ([]byte, error) {
	if max(layout.Rows, layout.Cols) > math.MaxUint8 {
		return nil, fmt.Errorf("an .mbf file holds sides up to %d: export this board as .txt", math.MaxUint8)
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
