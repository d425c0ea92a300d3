package mines

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/boardfile"
)

func generateOutput(t *testing.T, in framework.Invocation) string {
	t.Helper()
	var out strings.Builder
	in.Output = &out
	if err := generateCommand().Run(t.Context(), in); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestGenerateWritesABoardThatLoadsAgain(t *testing.T) {
	setup := framework.Setup{Number: 42, Options: optionsOf(optionSize, "6x4/4")}
	got := generateOutput(t, framework.Invocation{Setup: setup, Count: generateCommand().Count})
	const want = `# game 42, start at row 2, column 3, 3BV 5
......
....*.
*....*
*.....
`
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	loaded, err := boardFormats()[0].ReadWith([]byte(got), nil)
	if want := boardfile.Text(dealtFrom(t, setup).field.Layout()); err != nil || loaded != want {
		t.Errorf("loaded\n%swith error %v, want\n%s", loaded, err, want)
	}
}

func TestGenerateCountsOnPastTheLastNumber(t *testing.T) {
	options := []string{optionSize, "9x9/10", optionGuessing, "0"}
	out := generateOutput(t, framework.Invocation{Setup: framework.Setup{Number: 4999, Options: optionsOf(options...)}, Count: 3, JSON: true})
	number := 4999
	for line := range strings.Lines(out) {
		g := dealt(t, number, options...)
		want, err := json.Marshal(struct {
			Game  int      `json:"game"`
			Rows  []string `json:"rows"`
			Start []int    `json:"start"`
			BBBV  int      `json:"bbbv"`
		}{number, strings.Fields(boardfile.Text(g.field.Layout())), []int{4, 4}, g.field.BBBV()})
		if err != nil || line != string(want)+"\n" {
			t.Errorf("got %swant %s (error %v)", line, want, err)
		}
		number++
	}
	if number != 5002 {
		t.Errorf("got %d boards, want 3", number-4999)
	}
}

func TestGenerateRefusesTooManyMines(t *testing.T) {
	setup := framework.Setup{Number: 1, Options: optionsOf(optionSize, "9x9/50", optionGuessing, "0")}
	err := generate(t.Context(), framework.Invocation{Setup: setup, Count: 2, Output: io.Discard})
	if _, ok := errors.AsType[*framework.InputError](err); !ok {
		t.Errorf("got error %v, want a refusal", err)
	}
}

func TestGenerateStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	in := framework.Invocation{Setup: framework.Setup{Number: 1, Options: optionsOf(optionSize, "9x9/10")}, Count: 2, Output: io.Discard}
	if err := generate(ctx, in); !errors.Is(err, context.Canceled) {
		t.Errorf("got error %v, want %v", err, context.Canceled)
	}
}
