package positionfile

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"example.com/gridgame/plugins/mines/internal/boardfile"
	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/say"
)

// mineHeader matches the width, the height and the mines, as in "30x16x99".
var mineHeader = regexp.MustCompile(`(?i)^(\d+)x(\d+)x(\d+)$`)

// ReadMine reads JSMinesweeper's .mine format. It refuses bad text with a [framework.InputError].
func ReadMine(lines *Lines) (Diagram, error) {
	l := &diagramLines{Lines: lines, format: "MINE"}
	first, err := l.next()
	if err != nil {
		return Diagram{}, err
	}
	header := mineHeader.FindStringSubmatch(first)
	if header == nil {
		return Diagram{}, l.unreadable(say.Text("foreign.missing").With("Want", "30x16x99"))
	}
	cols, badCols := l.number(header[1], 1, grid.MaxSide)
	rows, badRows := l.number(header[2], 1, grid.MaxSide)
	mines, badMines := l.number(header[3], 0, cols*rows)
	if err := cmp.Or(badCols, badRows, badMines); err != nil {
		return Diagram{}, err
	}
	drawing, err := l.drawing(level{grid.Grid{Rows: rows, Cols: cols}, mines}, mineSquare)
	if err != nil {
		return Diagram{}, err
	}
	// A remark may follow the rows, but no further row.
	if after := l.peek(); len(after) == cols && !strings.Contains(after, " ") {
		l.last = l.Number()
		return Diagram{}, l.unreadable(boardfile.BadValue(after))
	}
	return diagramOf(drawing, mines), nil
}

func mineSquare(char rune) byte {
	char = unicode.ToUpper(char)
	switch {
	case char >= '0' && char <= '8':
		return byte(char)
	case char == 'F':
		return drawnFlag
	case char == 'O':
		return drawnFalseFlag
	case char == 'M', char == '?':
		return drawnMine
	}
	return drawnClosed
}

// Mine returns the diagram as ReadMine reads it.
func (d Diagram) Mine() []byte {
	squares := d.squares('H')
	if d.Layout != nil {
		for square, mined := range d.Layout.Mined {
			if mined && squares[square] == 'H' {
				squares[square] = 'M'
			} else if !mined && squares[square] == 'F' {
				squares[square] = 'O'
			}
		}
	}
	return appendRows(fmt.Appendf(nil, "%dx%dx%d\n", d.Cols, d.Rows, d.Mines), squares, d.Cols)
}
