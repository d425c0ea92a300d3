package record

import (
	"strings"
	"testing"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/testgame"
)

func sample() Record {
	return Record{
		Plugin: "Dig", ID: "g0123456789abcdef", Standing: Repeat, Scored: Ending{framework.Solved, 3}, Clock: 4250 * time.Millisecond,
		Setup: framework.Setup{
			Number: 7, Options: framework.Options{"length": "4", "paint": "#f00"},
			Variant: "easy", Start: &framework.Point{Col: 1}, Board: "*...\n .\n",
		},
		Log: []move.Entry{{Move: testgame.Dig(2)}, {Move: testgame.Flag(1), At: 3001 * time.Millisecond}},
	}
}

func TestEncodeWritesTheSample(t *testing.T) {
	if got := string(sample().Encode()); got != strings.ReplaceAll(testgame.ReadFile(t, samplePath), "\r\n", "\n") {
		t.Errorf("got\n%s", got)
	}
}
