package mines

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/grid"
)

func TestEveryFormatHoldsTheSameBoard(t *testing.T) {
	const board = "*...\n....\n...*\n"
	const block = "\x04\x03\x00\x02" + "\x00\x00" + "\x03\x02"
	files := map[string]string{
		".txt": board, ".mbf": block, ".abf": block,
		".mine": "4x3x2\nMHHH\nHHHH\nHHHM\n",
		".board": "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nrows: 3\ncolumns: 4\nmines: 2\ngame_mode: classic\n" +
			"\n[real]\n*100\n1111\n001*\n\n[view]\nUUUU\nUUUU\nUUUU\n",
	}
	formats := plugin().BoardFormats
	if len(formats) != len(files) {
		t.Fatalf("there are %d formats", len(formats))
	}
	for _, f := range formats {
		want := files[f.Extension]
		if file, err := f.Write(twoCorners(t)); err != nil || string(file) != want {
			t.Errorf("%s writes %q, %v, want %q", f.Extension, file, err, want)
		}
		if got, err := f.ReadWith([]byte(want), nil); err != nil || got != board || f.Binary != (want == block) {
			t.Errorf("%s reads %q, %v, with Binary %t", f.Extension, got, err, f.Binary)
		}
		if got, err := formats[0].ReadWith([]byte(want), nil); !f.Binary && got != board {
			t.Errorf("under another name, %s reads %q, %v", f.Extension, got, err)
		}
	}
}

func TestAFileThatIsNoBoardIsRefusedAsInput(t *testing.T) {
	for _, f := range plugin().BoardFormats {
		_, err := f.ReadWith([]byte("Dear diary"), nil)
		if _, ok := errors.AsType[*framework.InputError](err); !ok {
			t.Errorf("%s gives %#v", f.Extension, err)
		}
	}
}

func TestABoardIsNotWrittenBeforeItsMinesAreLaid(t *testing.T) {
	for _, f := range plugin().BoardFormats {
		if _, err := f.Write(dealt(t, 1, optionSize, "8x8/10", optionFirstClick, "1")); err == nil || !strings.Contains(err.Error(), "not laid") {
			t.Errorf("%s gives %v", f.Extension, err)
		}
	}
}

func TestAPositionPassesThroughEveryFormatThatIsText(t *testing.T) {
	const position = "mines 2\n1F.\n...\n"
	for _, f := range plugin().BoardFormats {
		file, err := f.Write(dealtFrom(t, framework.Setup{Board: position}))
		if f.Binary != (err != nil) {
			t.Fatalf("%s writes with %v", f.Extension, err)
		}
		if got, err := f.ReadWith(file, nil); !f.Binary && got != position {
			t.Errorf("%s reads %q back as %q, %v", f.Extension, file, got, err)
		}
	}
}

func TestAnalyzeTakesOtherProgramsBoards(t *testing.T) {
	const closed, opened = `{"p":[0.25,0.25,0.25,0.25]}`, `{"p":[1,0,0]}`
	for file, want := range map[string]string{
		"\x04\x01\x00\x01\x01\x00": closed,
		"4x1x1\nHMHH":              closed,
		"4x1x1\n1MHH":              opened,
		"4x1x1\n1HHH":              opened,
		"# MINESWEEPER-BOARD v0.1\nrows: 1\ncolumns: 4\nmines: 1\n[real]\n1*10\n[view]\n1UUU": opened,
		`{"mines":1,"rows":["1..."]}`: opened,
		"\x04\x01\x00\x01\x01":        "cannot read it as MBF/ABF: it has 5 bytes",
		"4x2x1\n1HHH":                 "line 2: cannot read it as MINE: it is cut off",
	} {
		var out strings.Builder
		in := framework.Invocation{JSON: true, Input: strings.NewReader(file), Output: &out, Bytes: func() ([]byte, error) { return []byte(file), nil }}
		if err := analyze(t.Context(), in); err != nil {
			out.WriteString(err.Error())
		}
		if !strings.HasPrefix(out.String(), want) {
			t.Errorf("%q gives %q, want %q", file, out.String(), want)
		}
	}
}

func TestAFileThatIsNotTextIsToldWhichFormatsOpen(t *testing.T) {
	if _, err := readText([]byte("PK\x03\x04\x14\x00\x00\x00"), grid.Squares); err == nil || !strings.Contains(err.Error(), ".avf") {
		t.Errorf("got %v", err)
	}
}

func TestATextNamesItsGridOrElseTakesThatOfTheOptions(t *testing.T) {
	for _, c := range []struct{ file, option, want string }{
		{"*..\n...", "square", "*..\n...\n"},
		{"*..\n...", "hex", "grid hex\n*..\n...\n"},
		{"grid square\n*..\n...", "hex", "*..\n...\n"},
		{"* . .\n . . .\nGrid: HEX # as it lies", "wrap", "grid hex\n*..\n...\n"},
		{"grid;wrap;\n*;.;.\n.;.;.", "square", "grid wrap\n*..\n...\n"},
		{"# a grid of my own\n*..", "square", "*..\n"},
		{"mines 1\n1...", "wrap", "mines 1\ngrid wrap\n1...\n"},
		{"grid = wrap\n2...\n2 mines", "square", "mines 2\ngrid wrap\n2...\n"},
		{`{"mines":2,"grid":"wrap","rows":["2..."]}`, "hex", "mines 2\ngrid wrap\n2...\n"},
		{`{"mines":1,"grid":[4,1],"rows":["1..."]}`, "hex", "mines 1\ngrid hex\n1...\n"},
		{"mines 2\n2...", "square", "the position is impossible"},
		{"*..\ngrid triangles", "square", `line 2: cannot read the grid: want "grid square", "grid hex" or "grid wrap"`},
		{"grid hex\n*..\ngrid wrap", "square", "line 3: the grid is on line 1 already"},
	} {
		got, err := boardFormats()[0].ReadWith([]byte(c.file), optionsOf(optionGrid, c.option))
		if err != nil {
			got = err.Error()[:min(len(c.want), len(err.Error()))]
		}
		if got != c.want {
			t.Errorf("%q with the grid %s gives %q, want %q", c.file, c.option, got, c.want)
		}
	}
}

func TestABoardThatNamesNoGridIsDealtOnSquaresWhateverTheOptions(t *testing.T) {
	for _, setup := range []framework.Setup{{Board: "*..\n...\n"}, {Board: "mines 1\n1..\n"}, exercise("1*.", "11.")} {
		setup.Options = optionsOf(optionGrid, "hex")
		if got := dealtFrom(t, setup).field.Kind; got != grid.Squares {
			t.Errorf("%q is dealt on the grid %s", setup.Board, got)
		}
	}
}

func TestTheCommunitysFormatsRefuseOtherGrids(t *testing.T) {
	formats := boardFormats()
	for _, f := range formats[1:] {
		for _, board := range []string{"grid hex\n*..\n...\n", "mines 1\ngrid wrap\n1...\n"} {
			if _, err := f.Write(dealtFrom(t, framework.Setup{Board: board})); err == nil || !strings.Contains(err.Error(), "export it as .txt") {
				t.Errorf("%s writes %q with error %v", f.Extension, board, err)
			}
		}
		file, err := f.Write(twoCorners(t))
		if err != nil {
			t.Fatal(err)
		}
		for _, namedAs := range []framework.BoardFormat{f, formats[0]} {
			if _, err := namedAs.ReadWith(file, optionsOf(optionGrid, "wrap")); err == nil || !strings.Contains(err.Error(), "choose the grid square") {
				t.Errorf("%s named %s loads with error %v", f.Extension, namedAs.Extension, err)
			}
		}
		in := framework.Invocation{Setup: framework.Setup{Options: optionsOf(optionGrid, "hex")}, Input: bytes.NewReader(file), Output: io.Discard}
		in.Bytes = func() ([]byte, error) { return file, nil }
		if err := analyze(t.Context(), in); err == nil || !strings.Contains(err.Error(), "choose the grid square") {
			t.Errorf("%s is analysed with error %v", f.Extension, err)
		}
	}
}
