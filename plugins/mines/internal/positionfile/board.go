package positionfile

import (
	"fmt"
	"regexp"
	"strings"

	"example.com/gridgame/plugins/mines/internal/boardfile"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/say"
)

const boardSignature = "# MINESWEEPER-BOARD v0.1"

var boardHeader = regexp.MustCompile(`(?i)^# *MINESWEEPER-BOARD\b`)

// boardReader gathers the parts of a .board file.
type boardReader struct {
	diagramLines
	// size has a negative count of mines until that is read.
	size level
	// view is what the player sees, and layout what the grid [real] holds.
	view   *Diagram
	layout *core.Layout
}

// ReadBoard reads Metasweeper's .board format, in ASCII or in emoji. It refuses bad text with a
// [framework.InputError].
func ReadBoard(lines *Lines) (Diagram, error) {
	r := boardReader{diagramLines: diagramLines{Lines: lines, format: "BOARD"}, size: level{mines: -1}}
	for r.more() {
		line, err := r.next()
		if err == nil {
			err = r.read(line)
		}
		if err != nil {
			return Diagram{}, err
		}
	}
	switch {
	case r.view == nil && r.layout == nil:
		return Diagram{}, r.missing("[real]")
	case r.view == nil:
		return Closed(*r.layout), nil
	case r.layout == nil:
		return *r.view, nil
	case !r.view.fits(*r.layout):
		return Diagram{}, r.unreadable(say.Text("foreign.numbers"))
	}
	return Diagram{r.view.Seen, r.layout}, nil
}

func (r *boardReader) missing(key string) error {
	return r.unreadable(say.Text("foreign.missing").With("Want", key))
}

func (r *boardReader) read(line string) (err error) {
	key, value, _ := strings.Cut(line, ":")
	key, value = strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value)
	switch sized := r.view != nil || r.layout != nil; {
	case key == "[real]", key == "[view]":
		err = r.grid(key == "[real]")
	case sized:
		// The size cannot change between the grids.
	case key == "rows":
		r.size.Rows, err = r.number(value, 1, grid.MaxSide)
	case key == "columns":
		r.size.Cols, err = r.number(value, 1, grid.MaxSide)
	case key == "mines":
		r.size.mines, err = r.number(value, 0, grid.MaxSide*grid.MaxSide)
	}
	return err
}

// grid reads the rows of the layout, or else of the view.
func (r *boardReader) grid(isLayout bool) error {
	switch {
	case r.size.Rows == 0:
		return r.missing("rows:")
	case r.size.Cols == 0:
		return r.missing("columns:")
	case r.size.mines < 0:
		return r.missing("mines:")
	}
	drawing, err := r.drawing(r.size, boardSquare)
	if err != nil {
		return err
	}
	d := diagramOf(drawing, r.size.mines)
	if !isLayout {
		r.view = &d
		return nil
	}
	r.layout = d.Layout
	return r.checkLayout(drawing)
}

// checkLayout says why a grid gave no layout.
func (r *boardReader) checkLayout(drawing boardfile.Rows) error {
	if r.layout != nil {
		return nil
	}
	if found := strings.Count(string(drawing.Chars), string(drawnMine)); found != r.size.mines {
		return r.unreadable(say.Text("foreign.mine-count").Int("Found", found).Int("Want", r.size.mines))
	}
	return r.unreadable(say.Text("foreign.numbers"))
}

func boardSquare(char rune) byte {
	switch char {
	case '0', '1', '2', '3', '4', '5', '6', '7', '8':
		return byte(char)
	case 'U', '⬜', '?', '❓':
		return drawnClosed
	case 'F', '🚩':
		return drawnFlag
	case '#', '❌':
		return drawnFalseFlag
	case '*', 'X', '💥', '@', '💣':
		return drawnMine
	case ' ', '\t', '\uFE0F', '\u20E3': // The last two make a digit an emoji.
		return skipped
	}
	return forbidden
}

// Board returns the diagram as ReadBoard reads it.
func (d Diagram) Board() []byte {
	file := fmt.Appendf(nil, "%s\n# Render: ascii\n\nrows: %d\ncolumns: %d\nmines: %d\ngame_mode: classic\n", boardSignature, d.Rows, d.Cols, d.Mines)
	if d.Layout != nil {
		field, squares := core.NewField(*d.Layout), make([]byte, d.Squares())
		for square := range squares {
			squares[square] = '*'
			if clue, safe := field.Tile(square).(core.Clue); safe {
				squares[square] = '0' + byte(clue)
			}
		}
		file = appendRows(append(file, "\n[real]\n"...), squares, d.Cols)
	}
	return appendRows(append(file, "\n[view]\n"...), d.squares('U'), d.Cols)
}
