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
	for _, seed := range []string{"*..\n...\n", "* … # comment\r\n", "*", ".\n..", "\xff", ""} {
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
