package positionfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/boardfile"
	"example.com/gridgame/plugins/mines/internal/solver"
)

const wantObject = `want one object a line, such as {"mines":1,"rows":["1.",".."]}`

// ReadJSON reads the position on the next line, or returns [io.EOF]. It refuses a
// bad line with a [framework.InputError], and can go on after it.
func ReadJSON(lines *Lines) (solver.Position, error) {
	line, err := lines.Next()
	if err != nil {
		return solver.Position{}, err
	}
	p, err := parseJSON(line)
	if err != nil {
		return solver.Position{}, lines.refuse(err.Error())
	}
	return p, nil
}

func parseJSON(line string) (solver.Position, error) {
	// A struct would also take "Mines" for "mines", and other keys are to be ignored.
	var object map[string]json.RawMessage
	if json.Unmarshal([]byte(line), &object) != nil || object == nil {
		return solver.Position{}, errors.New("this is no JSON object: " + wantObject)
	}
	mines, ok := wholeNumber(object["mines"])
	if !ok {
		return solver.Position{}, errors.New(`want "mines", the total of mines, as a whole number from 0 to the count of squares`)
	}
	var texts []string
	if json.Unmarshal(object["rows"], &texts) != nil || len(texts) == 0 {
		return solver.Position{}, errors.New(`want "rows", a list of strings with ` + legend)
	}
	var rows boardfile.Rows
	for i, text := range texts {
		if err := addRow(&rows, text); err != nil {
			return solver.Position{}, fmt.Errorf("row %d: %w", i+1, err)
		}
	}
	return position(mines, rows), nil
}

// wholeNumber reads 10, 10.0 or "10".
func wholeNumber(value json.RawMessage) (int, bool) {
	var number json.Number
	if json.Unmarshal(value, &number) != nil {
		return 0, false
	}
	n, err := number.Float64()
	return int(n), err == nil && n >= 0 && n <= math.MaxInt32 && n == math.Trunc(n)
}

// addRow is stricter than text, in which a row may be blank or hold a comment.
func addRow(rows *boardfile.Rows, text string) error {
	if at := strings.IndexAny(text, "#;"); at >= 0 {
		return &framework.InputError{Reason: fmt.Sprintf("there is a %q: want %s", text[at], legend)}
	}
	before := rows.Rows
	if err := rows.Add(0, text, alphabet, legend); err != nil || rows.Rows > before {
		return err
	}
	return &framework.InputError{Reason: "it is empty: want " + legend}
}

// WriteJSON writes the probabilities of the closed squares as one line.
func WriteJSON(w io.Writer, p solver.Position, a *solver.Analysis) error {
	probabilities := []float64{}
	for square, clue := range p.Clues {
		if clue == solver.Closed {
			probabilities = append(probabilities, a.Probability(square))
		}
	}
	return json.NewEncoder(w).Encode(map[string][]float64{"p": probabilities})
}
