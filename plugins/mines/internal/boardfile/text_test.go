package boardfile

import (
	"errors"
	"strings"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/core"
)

func wantRefusal(t *testing.T, err error, want string) {
	t.Helper()
	if _, ok := errors.AsType[*framework.InputError](err); !ok || !strings.Contains(err.Error(), want) {
		t.Errorf("the error is %#v, want an InputError with %q", err, want)
	}
}

func mustRead(t *testing.T, text string) core.Layout {
	t.Helper()
	layout, err := ReadText(text)
	if err != nil {
		t.Fatal(err)
	}
	return layout
}

func TestReadTextTakesABoardAsPeopleWriteIt(t *testing.T) {
	for _, text := range []string{
		"*...\n..*.\n",
		"*...\r\n..*.",
		"\n * . . . \n\n\t.\t.\t*\t.\n",
		"# my board\n*... ; a corner\n..*.\n",
		"\"*...\"\n“..*.”\n",
		"*…\n..*.\n",
	} {
		if got := Text(mustRead(t, text)); got != "*...\n..*.\n" {
			t.Errorf("%q reads as %q", text, got)
		}
	}
}

func TestReadTextTakesABoardAsASpreadsheetSavesIt(t *testing.T) {
	const want = "*...\n...*\n..*.\n....\n"
	for name, sheet := range map[string]string{
		"plain":                  "*;.;.;.\n.;.;.;*\n.;.;*;.\n.;.;.;.\n",
		"with Excel's hint":      "sep=;\n*;.;.;.\n.;.;.;*\n.;.;*;.\n.;.;.;.\n",
		"quoted":                 `"*";".";".";"."` + "\r\n.;.;.;*\r\n.;.;*;.\r\n.;.;.;.",
		"with spaces":            "* ; . ; . ; .\n. ; . ; . ; *\n.; .; *; .\n. ;. ;. ;.\n",
		"among empty cells":      ";;;;;\n;*;.;.;.;\n;.;.;.;*;\n;.;.;*;.;\n;.;.;.;.;\n;;;;;\n",
		"with comments":          `"# game 1, by Ada";;;` + "\n*;.;.;. # a corner\n.;.;.;*\n# a remark\n.;.;*;.\n.;.;.;.\n",
		"a row in each cell":     "*...;\n...*;\n..*.;\n....;\n",
		"a separator at the end": "*;.;.;.;\n.;.;.;*;\n.;.;*;.;\n.;.;.;.;\n",
	} {
		for _, separator := range []string{";", ",", "\t"} {
			if layout, err := ReadText(strings.ReplaceAll(sheet, ";", separator)); err != nil || Text(layout) != want {
				t.Errorf("%s, with %q: got %+v, %v", name, separator, layout, err)
			}
		}
	}
}

func TestACommentBeginsAtTheStartOfALineOrAfterASpace(t *testing.T) {
	for _, text := range []string{"#..\n*.", ";..\n*.", "; .\n*.", " # . .\n*.", ";; old; unused\n*.", "*. #1", "*. ; 1", "*.\t# top", "* . # top"} {
		if got := Text(mustRead(t, text)); got != "*.\n" {
			t.Errorf("%q reads as %q", text, got)
		}
	}
}

func TestNoSquareIsLostOrMovedInSilence(t *testing.T) {
	for text, want := range map[string]string{
		"*.##\n..##":         "line 1: square 3 is '#'",
		"* . # #\n. . # #":   "line 1: square 3 is '#'",
		"*\t.\t#\n.\t.\t#":   "line 1: square 3 is '#'",
		"..\n*.;top":         "line 2: square 3 is 't'",
		"*..;...":            "line 1: the cell in column 1 holds 3 squares: want one in each cell",
		"*,,.\n.,,.":         "line 1: the cell in column 2 holds 0 squares",
		"*\t\t.\n.\t\t.":     "line 1: the cell in column 2 holds 0 squares",
		"*;.;\n;.;*":         "line 2: the row begins in column 2: want column 1",
		"\t*\t.\n.\t*\t":     "line 2: the row begins in column 1: want column 2",
		"*;;\n;;*":           "line 2: the row begins in column 3: want column 1",
		"*;.;.\n.;.;\n.;.;.": "line 2: the row has 2 squares: want 3",
	} {
		_, err := ReadText(text)
		wantRefusal(t, err, want)
	}
}

func TestReadTextRefuses(t *testing.T) {
	for want, text := range map[string]string{
		"there is no board":                     "\n# only a comment\n",
		"every square is a mine":                "**\n**\n",
		"line 3: square 2 is 'x': want * for":   "..\n\n.x\n",
		`line 1: square 1 is '\x1b'`:            "\x1b[2J",
		"line 2: the row has 3 squares: want 2": "..\n...\n",
		"line 1: the row is too long":           strings.Repeat(".", 1001),
		"line 1001: there are too many rows":    strings.Repeat(".\n", 1001),
	} {
		_, err := ReadText(text)
		wantRefusal(t, err, want)
	}
}

func TestReadTextTakesTheLargestBoard(t *testing.T) {
	if layout := mustRead(t, strings.Repeat(strings.Repeat("*.", 500)+"\n", 1000)); layout.Rows != 1000 || layout.Cols != 1000 {
		t.Errorf("the board is %+v", layout.Grid)
	}
}

func FuzzReadText(f *testing.F) {
	for _, seed := range []string{"*..\n...\n", "* … # comment\r\n", ";*;.\n;.;.", "*", ".\n..", "\xff", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		layout, err := ReadText(text)
		if err != nil {
			wantRefusal(t, err, "want")
			return
		}
		if core.NewField(layout).State() != core.PLAYING {
			t.Errorf("%q cannot be played", text)
		}
		if written := Text(layout); Text(mustRead(t, written)) != written {
			t.Errorf("%q is written as %q, which reads as another board", text, written)
		}
	})
}
