package mines

import (
	"errors"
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
