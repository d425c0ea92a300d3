// Package positionfile reads positions, as text and as JSON, and writes their
// probabilities. It knows the framework only to refuse input in its terms.
package positionfile

import (
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"example.com/gridgame/plugins/mines/internal/boardfile"
	"example.com/gridgame/plugins/mines/internal/say"
	"example.com/gridgame/plugins/mines/internal/solver"
)

const alphabet = ".SF?012345678"

var legend = say.Text("position.legend")

// totalLine matches "mines 10", "Mines: 10", "mines = 10" and "10 mines".
var totalLine = regexp.MustCompile(`(?i)^(?:mines? *[:=]? *(\d+)|(\d+) *mines?)$`)

// ReadText reads one position: its rows, and anywhere among them a line with the
// total of mines. It refuses bad text with a [framework.InputError].
func ReadText(lines *Lines) (Seen, error) {
	var rows boardfile.Rows
	mines, minesLine := 0, 0
	for {
		line, err := lines.nextUntrimmed()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return Seen{}, err
		}
		switch content := boardfile.Words(line); {
		case !strings.Contains(strings.ToLower(content), "mine"):
			err = rows.Add(lines.Number(), line, alphabet, legend)
		case minesLine != 0:
			err = lines.refuse(say.Text("position.total-twice").Int("Line", minesLine))
		default:
			minesLine = lines.Number()
			mines, err = readTotal(content, lines)
		}
		if err != nil {
			return Seen{}, err
		}
	}
	switch {
	case rows.Rows == 0:
		return Seen{}, say.Text("board.none").Part("Legend", legend).AtLine(0)
	case minesLine == 0:
		return Seen{}, say.Text("position.no-total").AtLine(0)
	}
	return position(mines, rows), nil
}

func readTotal(content string, lines *Lines) (int, error) {
	if match := totalLine.FindStringSubmatch(content); match != nil {
		if mines, err := strconv.Atoi(match[1] + match[2]); err == nil {
			return mines, nil
		}
	}
	return 0, lines.refuse(say.Text("position.bad-total"))
}

func position(mines int, rows boardfile.Rows) Seen {
	p := Seen{Position: solver.Position{Grid: rows.Grid, Mines: mines, Clues: make([]int8, len(rows.Chars))}}
	for square, char := range rows.Chars {
		p.Clues[square] = solver.Closed
		if char >= '0' && char <= '8' {
			p.Clues[square] = int8(char - '0')
		} else if char == 'F' {
			p.Flags = append(p.Flags, square)
		}
	}
	return p
}
