// Package positionfile reads positions, as text and as JSON, and writes their
// probabilities. It knows the framework only to refuse input in its terms.
package positionfile

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/boardfile"
	"example.com/gridgame/plugins/mines/internal/solver"
)

const (
	alphabet  = ".SF?012345678"
	legend    = "0 to 8 for an open square, or one of .SF? for a closed one"
	wantTotal = `want a line such as "mines 10"`
)

// totalLine matches "mines 10", "Mines: 10", "mines = 10" and "10 mines".
var totalLine = regexp.MustCompile(`(?i)^(?:mines? *[:=]? *(\d+)|(\d+) *mines?)$`)

// ReadText reads one position: its rows, and anywhere among them a line with the
// total of mines. It refuses bad text with a [framework.InputError].
func ReadText(lines *Lines) (solver.Position, error) {
	var rows boardfile.Rows
	mines, minesLine := 0, 0
	for {
		line, err := lines.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return solver.Position{}, err
		}
		switch words := bare(line); {
		case !strings.Contains(strings.ToLower(words), "mine"):
			err = rows.Add(lines.Number(), line, alphabet, legend)
		case minesLine != 0:
			err = lines.refuse(fmt.Sprintf("the total of mines is on line %d already: want one position", minesLine))
		default:
			minesLine = lines.Number()
			mines, err = readTotal(words, lines)
		}
		if err != nil {
			return solver.Position{}, err
		}
	}
	switch {
	case rows.Rows == 0:
		return solver.Position{}, &framework.InputError{Reason: "there is no board: want rows of " + legend}
	case minesLine == 0:
		return solver.Position{}, &framework.InputError{Reason: "the total of mines is missing: " + wantTotal}
	}
	return position(mines, rows), nil
}

// bare returns the words of a line, without its comment and quotes.
func bare(line string) string {
	if at := strings.IndexAny(line, "#;"); at >= 0 {
		line = line[:at]
	}
	line = strings.Map(func(char rune) rune {
		if strings.ContainsRune(`"'“”`, char) {
			return ' '
		}
		return char
	}, line)
	return strings.Join(strings.Fields(line), " ")
}

func readTotal(words string, lines *Lines) (int, error) {
	if match := totalLine.FindStringSubmatch(words); match != nil {
		if mines, err := strconv.Atoi(match[1] + match[2]); err == nil {
			return mines, nil
		}
	}
	return 0, lines.refuse("cannot read the total of mines: " + wantTotal)
}

func position(mines int, rows boardfile.Rows) solver.Position {
	p := solver.Position{Grid: rows.Grid, Mines: mines, Clues: make([]int8, len(rows.Chars))}
	for square, char := range rows.Chars {
		p.Clues[square] = solver.Closed
		if char >= '0' && char <= '8' {
			p.Clues[square] = int8(char - '0')
		}
	}
	return p
}
