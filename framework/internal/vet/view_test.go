package vet

import (
	"context"
	"testing"
	"testing/fstest"

	"example.com/gridgame/framework"
)

// finale is lamps with a look of the test's own, once it is over.
type finale struct {
	*lamps
	cell   framework.Cell
	state  framework.State
	status []framework.Stat
}

func (f finale) over() bool { return f.lamps.State() != framework.Playing }

func (f finale) Cell(p framework.Point) framework.Cell {
	if f.over() {
		return f.cell
	}
	return f.lamps.Cell(p)
}

func (f finale) State() framework.State {
	if f.over() {
		return f.state
	}
	return framework.Playing
}

func (f finale) Status() []framework.Stat { return f.status }

func checkFinale(f finale) error {
	p := wrapped(func(l *lamps, _ framework.Setup) framework.Game { f.lamps = l; return f })
	files := preferences("[Lamps]\nfew = 6\n")
	files["PieceImages/wick.svg"] = &fstest.MapFile{
		Data: []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="red"/></svg>`),
	}
	files["PieceImages/corrupt.png"] = &fstest.MapFile{Data: []byte("no picture")}
	p.Resources = files
	return new(Tally).Check(context.Background(), p)
}

func TestCells(t *testing.T) {
	for cell, want := range map[framework.Cell]string{
		{Char: ' ', Symbol: '●'}:               "",
		{Char: '.', Piece: "wick"}:             "",
		{Char: '.', Piece: "smoke", Text: "~"}: "",
		{Char: '.', Piece: "smoke"}:            "want a text, or a picture",
		{Char: '.', Piece: "corrupt"}:          "want a text, or a picture",
		{Text: "out"}:                          "want a printable char",
		{Char: '\n'}:                           "want a printable char",
		{Char: '.', Symbol: '世'}:               "want a printable symbol, one column wide",
		{Char: '.', Face: 9}:                   "want one of the framework's faces",
		{Char: '.', Color: 99}:                 "want one of the framework's faces",
	} {
		wantFault(t, checkFinale(finale{cell: cell, state: framework.Solved}), want)
	}
}

func TestStates(t *testing.T) {
	for state, want := range map[framework.State]string{"ALL_DARK": "", "": "its state is", "All dark": "its state is"} {
		wantFault(t, checkFinale(finale{cell: framework.Cell{Char: '.'}, state: state}), want)
	}
}

func TestStatus(t *testing.T) {
	for name, want := range map[string]string{"Out": "", "Lit": `has "Lit"`, "Moves": `has "Moves"`, "": `has ""`} {
		status := []framework.Stat{{Name: "Lit"}, {Name: name}}
		wantFault(t, checkFinale(finale{cell: framework.Cell{Char: '.'}, state: framework.Solved, status: status}), want)
	}
}
