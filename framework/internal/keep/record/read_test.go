package record

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"example.com/gridgame/framework/internal/testgame"
	"example.com/gridgame/framework/internal/text"
)

const samplePath = "testdata/format1.txt"

func TestTheSampleOpensHoweverItIsSaved(t *testing.T) {
	file := testgame.ReadFile(t, samplePath)
	ways := testgame.Resaved(file)
	ways["other spelling"] = strings.NewReplacer("standing: repeat", `STANDING = "Repeat"`, "dig 1 2", "DIG  1  2",
		"option length", "Option  Length ", "abcdef", "ABCDEF", "start: 1 2", "start: 1, 2").Replace(file)
	ways["copied from a web page"] = strings.ReplaceAll(file, " ", "\u00a0")
	for way, saved := range ways {
		got, err := Load(testgame.WriteFile(t, t.TempDir(), "game.txt", saved))
		if !reflect.DeepEqual(got, sample()) || err != nil {
			t.Errorf("%s: got %+v, %v", way, got, err)
		}
	}
}

func TestABadFileIsRefusedWithItsLine(t *testing.T) {
	for _, c := range [][3]string{
		{"# GridGame", "", "it is not a saved game"},
		{"format 1", "format 4", "a newer GridGame wrote it"},
		{"g0123456789abcdef", "../../etc/passwd1", "line 3: the id is"},
		{"repeat", "great", "line 4: the standing is"},
		{"standing: repeat\n", "", `want a line that begins with "standing:"`},
		{"scored: SOLVED 3", "standing: clean", `line 5: "standing" is given twice`},
		{"scored: SOLVED 3", "scored: yes", "want a state and a score"},
		{"scored: SOLVED 3", "scored: 3", "want a state and a score"},
		{"scored: SOLVED 3", "colour: red", `line 5: "colour" is unknown`},
		{"scored: SOLVED 3", "scored", "line 5: \"scored\": want a key, a colon and a value"},
		{"4.250", "soon", "line 6: the time is"},
		{"number: 7", "number: -7", "line 7: the game number is"},
		{"start: 1 2", "start: 1", `line 11: "1" is no square`},
		{"*...", strings.Repeat(".", text.MaxLine), "line 12: the line is too long"},
		{"0.000", "9", "line 17: the move is timed before"},
		{"flag 1 1", "flag 1", "line 17: the move is"},
		{"move: 3.001 flag 1 1\n", "", "it has 1 move: want 2"},
	} {
		_, err := Load(testgame.WriteFile(t, t.TempDir(), "game.txt", strings.Replace(testgame.ReadFile(t, samplePath), c[0], c[1], 1)))
		testgame.WantError(t, err, "game.txt", c[2])
	}
}

func TestTheClockIsNeverBehindTheLastMove(t *testing.T) {
	r, err := Decode(strings.Replace(string(sample().Encode()), "4.250", "0", 1))
	if r.Clock != 3001*time.Millisecond || err != nil {
		t.Errorf("got %v, %v", r.Clock, err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(sample().Encode())
	f.Add(Record{Plugin: "Dig", ID: NewID()}.Encode())
	f.Fuzz(func(t *testing.T, file []byte) {
		decoded, _ := text.Decode(file)
		r, err := Decode(decoded)
		if err != nil {
			if err.Error() != text.Printable(err.Error()) {
				t.Fatalf("%q is not safe to show", err)
			}
			return
		}
		again, err := Decode(string(r.Encode()))
		if !reflect.DeepEqual(again, r) || err != nil {
			t.Fatalf("%+v comes back as %+v, %v", r, again, err)
		}
	})
}
