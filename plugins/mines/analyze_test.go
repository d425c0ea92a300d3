package mines

import (
	"bufio"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/solver"
)

func runAnalyze(ctx context.Context, asJSON bool, lines ...string) (string, error) {
	var out strings.Builder
	input := strings.NewReader(strings.Join(lines, "\n"))
	err := analyzeCommand().Run(ctx, framework.Invocation{JSON: asJSON, Input: input, Output: &out})
	return out.String(), err
}

func TestPositionHoldsOnlyWhatIsOpen(t *testing.T) {
	dealt, err := deal(t.Context(), framework.Setup{Board: "*...\n...*\n"})
	if err != nil {
		t.Fatal(err)
	}
	g := dealt.(*game)
	g.field.Open(1)
	g.field.Mark(2, false)
	g.field.Open(7)
	const c = solver.Closed
	if p, want := g.position(), []int8{c, 1, c, c, c, c, c, c}; p.Mines != 2 || !slices.Equal(p.Clues, want) {
		t.Errorf("got %v, want 2 mines and %v", p, want)
	}
}

func TestAnalyzePrintsATableForTextOrJSON(t *testing.T) {
	const table = `  |    1    2    3    4
--+--------------------
1 |    1    1 safe  50%
2 |  50%  50% safe  50%
`
	for input, want := range map[string]string{
		"mines 2\n11F.\n....":                                        table,
		"\n " + `{"mines":2,"rows":["11..","...."]}`:                 table,
		strings.Repeat(`{"mines":2,"rows":["11..","...."]}`+"\n", 2): table + "\n" + table,
	} {
		if got, err := runAnalyze(t.Context(), false, input); got != want || err != nil {
			t.Errorf("%q: got error %v and\n%swant\n%s", input, err, got, want)
		}
	}
}

func TestAnalyzeRefusesAnImpossiblePosition(t *testing.T) {
	out, err := runAnalyze(t.Context(), false, "mines 3", "1.", "..")
	if refusal, ok := errors.AsType[*framework.InputError](err); !ok || !strings.Contains(refusal.Reason, "mine count of 3") || out != "" {
		t.Errorf("got %q and error %v, want only a refusal that names the mine count", out, err)
	}
}

func TestAnalyzeGoesOnAfterABadLine(t *testing.T) {
	got, err := runAnalyze(t.Context(), true,
		`{"mines":1,"rows":[".1."],"note":"ignored"}`,
		``,
		`{"mines":1,"rows":["2."]}`,
		`{"mines":1}`,
		`{"mines":0,"rows":["00"]}`)
	const want = `{"p":[0.5,0.5]}
{"error":"line 3: the position is impossible: the 2 at row 1, column 1 should be at most 1, the count of closed squares that it touches"}
{"error":"line 4: want \"rows\", a list of strings with 0 to 8 for an open square, or one of .SF? for a closed one"}
{"p":[]}
`
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if refusal, ok := errors.AsType[*framework.InputError](err); !ok || refusal.Line != 3 {
		t.Errorf("got error %v, want the refusal of line 3", err)
	}
}

func TestAnalyzeSaysWhenAPositionIsTooHard(t *testing.T) {
	// Numbers on every other square of every other row make one vast mesh.
	mesh := strings.Repeat(`"`+strings.Repeat(".2", 100)+`","`+strings.Repeat("..", 100)+`",`, 100)
	got, err := runAnalyze(t.Context(), true,
		`{"mines":7500,"rows":[`+strings.TrimSuffix(mesh, ",")+`]}`,
		`{"mines":1,"rows":["1."]}`)
	const want = `{"error":"line 1: the position is too hard to count exactly"}` + "\n" + `{"p":[1]}` + "\n"
	if got != want || !errors.Is(err, solver.ErrTooHard) {
		t.Errorf("got %.200q and error %v, want %q and ErrTooHard", got, err, want)
	}
}

func TestAnalyzeAnswersALineBeforeTheNextComes(t *testing.T) {
	input, questions := io.Pipe()
	answers, output := io.Pipe()
	giveUp := time.AfterFunc(time.Minute, func() { _, _ = input.Close(), output.Close() })
	defer giveUp.Stop()
	done := make(chan error)
	go func() {
		done <- analyzeCommand().Run(t.Context(), framework.Invocation{JSON: true, Input: input, Output: output})
	}()
	if _, err := io.WriteString(questions, `{"mines":1,"rows":["1."]}`+"\n"); err != nil {
		t.Fatal(err)
	}
	if got, err := bufio.NewReader(answers).ReadString('\n'); got != `{"p":[1]}`+"\n" {
		t.Errorf("got %q and error %v, want a certain mine", got, err)
	}
	if err := errors.Join(questions.Close(), <-done); err != nil {
		t.Error(err)
	}
}

func TestAnalyzeStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, input := range []string{"mines 1\n1.", `{"mines":1,"rows":["1."]}`} {
		if got, err := runAnalyze(ctx, false, input); got != "" || !errors.Is(err, context.Canceled) {
			t.Errorf("%q: got %q and error %v, want only the context's error", input, got, err)
		}
	}
}
