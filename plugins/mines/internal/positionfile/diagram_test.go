package positionfile

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/boardfile"
)

const boardHead = boardSignature + "\n# A comment: 1\nauthor: A: B\nrows: 2\ncolumns: 3\nmines: 1\n"

func readDiagram(file string) (Diagram, error) {
	lines := NewLines(strings.NewReader(file))
	if read := DiagramReader(lines); read != nil {
		return read(lines)
	}
	return ReadMine(lines)
}

// drawn returns the rows of the position, and then of any layout.
func drawn(d Diagram) string {
	text := d.Text()
	if d.Layout != nil {
		text += boardfile.Text(*d.Layout)
	}
	return strings.Join(strings.Fields(text)[2:], " ")
}

func TestADiagramIsALayoutOnlyIfItTellsEveryMine(t *testing.T) {
	for file, want := range map[string]string{
		"3x2x2\nF2?\nHHH\n":                                  "F2. ... *.* ...",
		"3x2x2\nF2H\nHHH\n":                                  "F2. ...",
		"3x2x1\nO1-\nHHH\nMade by a solver\n":                "F1. ...",
		"3x2x1\n1HF\nHHH\n":                                  "1.F ...",
		boardHead + "[real]\n*10\n110\n":                     "... ... *.. ...",
		boardHead + "[view]\n#1U\n?UU\n# End\n":              "F1. ...",
		boardHead + "[view]\nX1U\nUUU\n":                     ".1. ... *.. ...",
		boardHead + "[view]\nU1U\nUUU\n\n[real]\n*10\n110\n": ".1. ... *.. ...",
		boardHead + "[real]\n💣1️⃣0️⃣\n1️⃣1️⃣0️⃣\n[view]\n🚩1️⃣❌\n❓⬜⬜️\n": "F1F ... *.. ...",
	} {
		if d, err := readDiagram(file); err != nil || drawn(d) != want {
			t.Errorf("%q reads as %+v, %v, want %s", file, d, err, want)
		}
	}
}

func TestABadDiagramIsRefusedAtItsLine(t *testing.T) {
	for file, want := range map[string]string{
		"Dear diary":                   `line 1: cannot read it as MINE: want a line such as "30x16x99"`,
		"1001x2x1\n":                   `line 1: cannot read it as MINE: the format does not allow "1001"`,
		"1000x1000x1\n":                "line 1: cannot read it as MINE: it is cut off",
		"1x1x1\nM":                     "every square is a mine",
		"3x2x1\nHHH\nHH\n":             "line 3: cannot read it as MINE: the row has 2 squares: want 3",
		"3x1x1\nHHH\nHHH\n":            "line 3: cannot read it as MINE",
		boardHead:                      `line 6: cannot read it as BOARD: want a line such as "[real]"`,
		boardSignature + "\n[view]\n":  `line 2: cannot read it as BOARD: want a line such as "rows:"`,
		boardHead + "[real]\n*10\n":    "line 8: cannot read it as BOARD: it is cut off",
		boardHead + "[real]\n*1z\n":    `line 8: cannot read it as BOARD: the format does not allow "z"`,
		boardHead + "[real]\n*2*\n121": "the board has 2 mines: want 1",
		boardHead + "[real]\n*10\n111": "the numbers do not fit",
		boardHead + "[real]\n*10\n110\n[view]\nU2U\nUUU": "the numbers do not fit",
	} {
		if _, err := readDiagram(file); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q gives %v, want %q", file, err, want)
		}
	}
}

func TestALineThatCannotBeReadIsNotTakenForTheEndOfABoardFile(t *testing.T) {
	unreadable := &framework.InputError{Line: 7, Reason: "save it as UTF-8"}
	_, err := ReadBoard(NewLines(io.MultiReader(strings.NewReader(boardHead), iotest.ErrReader(unreadable))))
	if !errors.Is(err, unreadable) {
		t.Errorf("got error %v, want %v", err, unreadable)
	}
}

func FuzzReadMine(f *testing.F) { fuzzDiagram(f, "3x2x2\nF2?\nHOH\n", ReadMine, Diagram.Mine) }

func FuzzReadBoard(f *testing.F) {
	fuzzDiagram(f, boardHead+"[real]\n*10\n110\n[view]\n🚩1️⃣#\nUUU\n", ReadBoard, Diagram.Board)
}

func fuzzDiagram(f *testing.F, seed string, read func(*Lines) (Diagram, error), write func(Diagram) []byte) {
	f.Add(seed)
	f.Fuzz(func(t *testing.T, file string) {
		d, err := read(NewLines(strings.NewReader(file)))
		if _, refused := errors.AsType[*framework.InputError](err); refused {
			return
		} else if err != nil {
			t.Fatalf("the error is %#v", err)
		}
		again, err := readDiagram(string(write(d)))
		if err != nil || again.Text() != d.Text() || d.Layout != nil && drawn(again) != drawn(d) {
			t.Errorf("it is written as %q, which reads as %+v, %v", write(d), again, err)
		}
	})
}
