package positionfile

import (
	"encoding/json"
	"io"
	"math"
	"strconv"
	"strings"

	"example.com/gridgame/plugins/mines/internal/boardfile"
	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/say"
	"example.com/gridgame/plugins/mines/internal/solver"
)

// ReadJSON reads the position on the next line, or returns [io.EOF]. It lies on the given grid,
// unless the line names another. ReadJSON refuses a bad line with a [framework.InputError], and can
// go on after it.
func ReadJSON(lines *Lines, kind grid.Kind) (Seen, error) {
	line, err := lines.Next()
	if err != nil {
		return Seen{}, err
	}
	p, err := parseJSON(line, kind)
	if err != nil {
		return Seen{}, lines.refuse(say.Text("bit.cause").Because(err))
	}
	return p, nil
}

func parseJSON(line string, kind grid.Kind) (Seen, error) {
	// A struct would also take "Mines" for "mines", and other keys are to be ignored.
	var object map[string]json.RawMessage
	if json.Unmarshal([]byte(line), &object) != nil || object == nil {
		return Seen{}, say.Text("position.no-object")
	}
	mines, ok := wholeNumber(object["mines"])
	if !ok {
		return Seen{}, say.Text("position.no-mines")
	}
	var texts []string
	if json.Unmarshal(object["rows"], &texts) != nil || len(texts) == 0 {
		return Seen{}, say.Text("position.no-rows").Part("Legend", legend)
	}
	rows := boardfile.RowsOn(namedGrid(object["grid"], kind))
	for i, text := range texts {
		if err := addRow(&rows, text); err != nil {
			return Seen{}, say.Text("position.in-row").Int("Row", i+1).Because(err)
		}
	}
	return position(mines, rows), nil
}

// namedGrid returns the grid that a value names, or else the usual one. Any other value is ignored,
// as a program may use the key for something of its own.
func namedGrid(value json.RawMessage, usual grid.Kind) grid.Kind {
	var name string
	_ = json.Unmarshal(value, &name) // What is no string names no grid.
	if kind, known := grid.KindNamed(name); known {
		return kind
	}
	return usual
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
		return say.Text("position.stray").With("Found", strconv.QuoteRune(rune(text[at]))).Part("Legend", legend)
	}
	before := rows.Rows
	if err := rows.Add(0, text, alphabet, legend); err != nil || rows.Rows > before {
		return err
	}
	return say.Text("position.empty-row").Part("Legend", legend)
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
