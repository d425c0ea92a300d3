package positionfile

import (
	"errors"
	"io"
	"reflect"
	"testing"

	"example.com/gridgame/plugins/mines/internal/grid"
)

func TestReadJSONTakesWhatScriptsWrite(t *testing.T) {
	for _, line := range []string{
		`{"mines":2,"rows":["1..","..2"]}`,
		`{"rows": ["1SF", "?.2"], "mines": 2.0, "p": [0.5], "Mines": 7}`,
		`{"mines":"2","rows":["1..","..2"]}`,
	} {
		if got, err := ReadJSON(linesOf(line), grid.Squares); err != nil || !reflect.DeepEqual(got.Position, sample()) {
			t.Errorf("%s: got %v and error %v, want %v", line, got, err, sample())
		}
	}
}

func TestReadJSONSaysWhatIsWrong(t *testing.T) {
	for line, want := range map[string]string{
		`{"mines":2,`:                     "line 1: this is no JSON object",
		`null`:                            "no JSON object",
		`[1]`:                             "no JSON object",
		`{"rows":["."]}`:                  `want "mines"`,
		`{"mines":null,"rows":["."]}`:     `want "mines"`,
		`{"mines":-1,"rows":["."]}`:       `want "mines"`,
		`{"mines":0.5,"rows":["."]}`:      `want "mines"`,
		`{"mines":1e99,"rows":["."]}`:     `want "mines"`,
		`{"mines":1,"rows":[]}`:           `want "rows"`,
		`{"mines":1,"rows":"1."}`:         `want "rows"`,
		`{"mines":1,"rows":["1.",""]}`:    "row 2: it is empty",
		`{"mines":1,"rows":["1.#"]}`:      "row 1: there is a '#'",
		`{"mines":1,"rows":["1.","*."]}`:  "line 1: row 2: square 1 is '*'",
		`{"mines":1,"rows":["1.","..."]}`: "row 2: the row has 3 squares",
	} {
		_, err := ReadJSON(linesOf(line), grid.Squares)
		wantRefusal(t, line, err, want)
	}
}

func FuzzReadJSON(f *testing.F) {
	for _, seed := range []string{`{"mines":2,"rows":["1..","..2"]}`, `{"mines":"1e1","rows":[null]}`, " "} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		if p, err := ReadJSON(linesOf(line), grid.Squares); !errors.Is(err, io.EOF) {
			checkRead(t, p.Position, err)
		}
	})
}
