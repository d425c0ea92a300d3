package record

import (
	"reflect"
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
			Variant: "easy", FirstSquare: &framework.Point{Col: 1}, Board: "*...\n .\n",
		},
		Log: []move.Entry{{Move: testgame.Dig(2)}, {Move: testgame.Flag(1), At: 3001 * time.Millisecond}},
	}
}

func TestTheLatestFormatIsWrittenAndEachIsRead(t *testing.T) {
	second := sample()
	second.Clicks = framework.Clicks{Left: 2, Right: 1, Effective: 2}
	third := second
	second.Revision, third.Declined = "g5f0c2a9e41d7b386", true
	if got := string(third.Encode()); got != testgame.ReadFile(t, "testdata/format3.txt") {
		t.Errorf("got\n%s", got)
	}
	for file, want := range map[string]Record{"format1.txt": sample(), "format2.txt": second, "format3.txt": third} {
		if got, err := Load("testdata/" + file); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %+v, %v", file, got, err)
		}
	}
}
