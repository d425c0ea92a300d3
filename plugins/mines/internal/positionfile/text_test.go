package positionfile

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/solver"
)

func linesOf(text string) *Lines { return NewLines(strings.NewReader(text)) }

// sample is the position that the tests spell in many ways.
func sample() solver.Position {
	const c = solver.Closed
	return solver.Position{Grid: grid.Grid{Rows: 2, Cols: 3}, Mines: 2, Clues: []int8{1, c, c, c, c, 2}}
}

func wantRefusal(t *testing.T, input string, err error, want string) {
	t.Helper()
	if refusal, ok := errors.AsType[*framework.InputError](err); !ok || !strings.Contains(refusal.Error(), want) {
		t.Errorf("%.80q: got error %v, want a refusal with %q", input, err, want)
	}
}

// checkRead holds for any input: it is refused, or gives a whole board.
func checkRead(t *testing.T, p solver.Position, err error) {
	t.Helper()
	if err != nil {
		wantRefusal(t, "the input", err, "want")
	} else if p.Squares() == 0 || len(p.Clues) != p.Squares() || p.Mines < 0 {
		t.Errorf("got %v, which is no position", p)
	}
}

func TestReadTextTakesWhatPeopleWrite(t *testing.T) {
	for _, text := range []string{
		"mines 2\n1..\n..2\n",
		"mines: 2\n1SF\n?.2",
		"Mines = 2\n1sf\n..2",
		"1..\n..2\n2 mines",
		"\"mines\": \"2\"\n\"1..\"\n'..2'",
		"# no mines flagged\n\n MINES\t2 ; in all\n 1 . . \n\n . . 2 # a mine or two\n",
		"mines 2;;\n1;.;.\n.;.;2\n",
		"mines,2,\n1,.,.\n,,\n.,.,2\n",
		"\t\"Mines:\"\t2\n\t1\t.\t.\n\t.\t.\t2\n",
	} {
		if got, err := ReadText(linesOf(text)); err != nil || !reflect.DeepEqual(got.Position, sample()) {
			t.Errorf("%q: got %v and error %v, want %v", text, got, err, sample())
		}
	}
}

func TestReadTextSaysWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		"":                               "there is no board",
		"mines 2":                        "there is no board",
		"1..":                            "the total of mines is missing",
		"mines two\n1..":                 "line 1: cannot read the total",
		"mines -2\n1..":                  "line 1: cannot read the total",
		"mines 1 0\n1..":                 "line 1: cannot read the total",
		"mines 99999999999999999999\n1.": "line 1: cannot read the total",
		"mines 2\n1..\nmines 3":          "line 3: the total of mines is on line 1 already",
		"mines 2\n\n1.9":                 "line 3: square 3 is '9'",
		"mines 1\n1.##\n1.##\n":          "line 2: square 3 is '#'",
		"mines 1\n1 . # #\n1 . # #\n":    "line 2: square 3 is '#'",
		"mines 1\n\t1\t.\n1\t.\t\n":      "line 3: the row begins in column 1: want column 2",
		"mines 1#0\n1..":                 "line 1: cannot read the total",
		"mines 1,000\n1..":               "line 1: cannot read the total",
		"mines 2\n1..\n..":               "line 3: the row has 2 squares",
		strings.Repeat(".", 1001):        "line 1: the row is too long",
		strings.Repeat(".\n", 1001):      "line 1001: there are too many rows",
	} {
		_, err := ReadText(linesOf(text))
		wantRefusal(t, text, err, want)
	}
}

func FuzzReadText(f *testing.F) {
	for _, seed := range []string{"mines 2\n1..\n..2", "…\n“3” mines # note", "mines\n9"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := ReadText(linesOf(text))
		checkRead(t, p.Position, err)
	})
}
