package replayfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/mouse"
)

// editions returns the test game in each, under a name that ends with its format.
func editions() map[string][]byte {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(rawFile(utf8Name))
	return map[string][]byte{
		"0.52.AVF": avfFile(52, "RealTime: 2.34\rSkin: 3.1\r"), "0.45.AVF": avfFile(45, ""), "free.AVF": avfFile(avfFreeSweeper, ""),
		"1.RMV": rmvFile(1, 0, nil), "2.RMV": rmvFile(2, 1, join(0, 0)),
		"0.EVF": evfFile(0, 0, testSteps), "1.EVF": evfFile(1, 2, testSteps), "2.EVF": evfFile(2, 0, testSteps),
		"3.EVF": evfFile(3, 10, testSteps), "4.EVF": evfFile(4, 0, testSteps),
		"0.97.MVF": mvfFile('5', 1, testSteps), "altered.MVF": mvfFile('8', 1, testSteps), "stripped.MVF": mvfFile(0, 1, testSteps),
		"2007.MVF": mvfFile('7', mvfCheat, testSteps), "0.96.MVF": earlyMVFFile(gbkName, strings.Repeat("\xAA", earlyChecksum)),
		"0.76.MVF": earlyMVFFile(gbkName, "0123456789"), "nameless.MVF": earlyMVFFile("", "0123456789"),
		"gbk.RAWVF": join(rawFile(gbkName)), "utf16.RAWVF": join(utf16),
		"crlf.RAWVF": join("\uFEFF", strings.ReplaceAll(rawFile(utf8Name), "\n", "\r\r\n")),
	}
}

func TestEveryEditionHoldsTheSameGameUnderAnyName(t *testing.T) {
	moves := []mouse.Move{
		{Action: mouse.Open, Square: 0}, {Action: mouse.Open, Square: 61, At: 500 * time.Millisecond},
		{Action: mouse.Mark, Square: 7, At: 900 * time.Millisecond}, {Action: mouse.Open, Square: 15, At: 2340 * time.Millisecond},
	}
	clicks := framework.Clicks{Left: 3, Right: 1, Double: 1, Effective: 4}
	motion := framework.Waypoint{At: 100 * time.Millisecond, Row: 10.0 / 16, Col: 5.0 / 16}
	for edition, file := range editions() {
		for _, name := range []string{edition, "game", "game.avf", "game.mvf"} {
			r, err := Read(name, file)
			if r == nil {
				t.Errorf("%s as %s gives %v", edition, name, err)
				continue
			}
			named := r.Player == utf8Name || edition == "nameless.MVF" && r.Player == ""
			if !slices.Equal(r.Moves, moves) || r.Clicks != clicks || r.State != core.SOLVED || r.Questions || !named || !slices.Contains(r.Path, motion) {
				t.Errorf("%s as %s is %+v", edition, name, r)
			}
		}
	}
}

func TestACutOffFileIsRefusedAtItsEnd(t *testing.T) {
	all := editions()
	// The banner of an AVF file has no fixed length.
	for edition, spare := range map[string]int{"0.52.AVF": len("Minesweeper Arbiter"), "1.RMV": 0, "2.RMV": 0, "0.EVF": 0, "3.EVF": 0, "4.EVF": 0, "0.97.MVF": 0, "2007.MVF": 0} {
		for length := range len(all[edition]) - spare {
			_, err := Read(edition, all[edition][:length])
			wantRefusal(t, err, fmt.Sprintf("as %s, at byte %d: it is cut off", edition[len(edition)-3:], length))
		}
	}
}

func wantRefusal(t *testing.T, err error, want string) {
	t.Helper()
	if _, ok := errors.AsType[*framework.InputError](err); !ok || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want a refusal with %q", err, want)
	}
}

func TestADamagedFileIsRefusedAtItsPlace(t *testing.T) {
	patched := func(edition string, at, value int) []byte {
		file := editions()[edition]
		file[at] = byte(value)
		return file
	}
	raw := func(old, replacement string) []byte { return join(strings.Replace(rawFile(""), old, replacement, 1)) }
	onPastAMine := []step{{mouse.LeftDown, 0, 56, 8}, {mouse.LeftUp, 0, 56, 8}, {mouse.LeftDown, 10, 8, 8}}
	for want, file := range map[string][]byte{
		"as RMV, at byte 5: the format does not allow 3":             patched("2.RMV", 5, 3),
		"as RMV, at byte 55: mine 2 is at column 9, row 1":           patched("2.RMV", 55, 9),
		"as RMV, at byte 57: mine 3 is at column 3, row 0":           patched("2.RMV", 58, 0),
		"as RMV, at byte 85: the format does not allow 8":            patched("2.RMV", 85, 8),
		"as AVF, at byte 84: the format does not allow 2":            patched("0.52.AVF", 84, 2),
		"as EVF, at byte 36: the board has 10 mines: want 11":        patched("3.EVF", 6, 11),
		"as EVF, at byte 1: it says that the game was won":           evfFile(3, 0, testSteps[:4]),
		"as MVF, at byte 27: the format does not allow 52":           patched("0.97.MVF", 27, '4'),
		"EVF game was played under other rules, in mode 11":          evfFile(4, 11, testSteps),
		"MVF game was played under other rules, in mode cheat":       mvfFile('5', mvfCheat, onPastAMine),
		"line 6: this RAWVF game was played under other rules":       raw("\n\n", "\nLevel: Marathon\n"),
		`line 4: cannot read it as RAWVF: the format does not allow`: raw("Width:8", "Width: 1001"),
		`line 6: cannot read it as RAWVF: want a line such as "Mine`: raw("Mines: 10\n", ""),
		"line 8: cannot read it as RAWVF: the row has 7 squares":     raw("000*", "00*"),
		"line 15: cannot read it as RAWVF: the board has 9 mines":    raw("000*", "0000"),
		"line 18: cannot read it as RAWVF: the format does not":      raw("(8 8)", "(8"),
		"line 4: cannot read it as RAWVF: it is cut off":             join("Width: 1000\nHeight: 1000\nMines: 1\nBoard:\n"),
	} {
		_, err := Read("game", file)
		wantRefusal(t, err, want)
	}
}

func TestOnlyThePlayersNameInRAWVFMayBeInAnOldEncoding(t *testing.T) {
	if r, err := Read("game", join(rawFile("Gr\xf6\xdfer"))); err != nil || r.Player != "Größer" {
		t.Errorf("got %+v, %v", r, err)
	}
	_, err := Read("game", join(strings.Replace(rawFile(""), "\n\n", "\nSkin: gr\xfcn\n", 1)))
	wantRefusal(t, err, "line 6: cannot read it as RAWVF: the file is in another encoding: save it as UTF-8")
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		unmarked, _ := unicode.UTF16(order, unicode.IgnoreBOM).NewEncoder().String(rawFile(""))
		_, err = Read("game.rawvf", join(unmarked))
		wantRefusal(t, err, "line 1: cannot read it as RAWVF: the file is in another encoding: save it as UTF-8")
	}
}

func TestFlagsFromBeforeTheStartAreMoves(t *testing.T) {
	r, err := Read("", rmvFile(2, 0, join(0, 1, 3, 1)))
	if err != nil || r.Moves[0] != (mouse.Move{Action: mouse.Mark, Square: 11}) || r.Clicks.Right != 2 {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestEVFHasQuestionMarksOnlyWhereTheWinNeedsThem(t *testing.T) {
	right := []step{{mouse.RightDown, 0, 8, 8}, {mouse.RightUp, 0, 8, 8}}
	for clicks, want := range map[int]bool{2: false, 3: true} {
		r, err := Read("", evfFile(3, 0, slices.Concat(slices.Repeat(right, clicks), testSteps)))
		if err != nil || r.Questions != want {
			t.Errorf("%d right clicks give %+v, %v", clicks, r, err)
		}
	}
}

func TestAFileWithAnyByteChangedIsSoundOrRefused(t *testing.T) {
	for edition, file := range editions() {
		for at, old := range file {
			for _, value := range []byte{0, 0xFF, old + 1} {
				file[at] = value
				wantSoundOrRefused(t, edition, file)
			}
			file[at] = old
		}
	}
}

func FuzzAVF(f *testing.F)   { fuzz(f, nameAVF) }
func FuzzRMV(f *testing.F)   { fuzz(f, nameRMV) }
func FuzzEVF(f *testing.F)   { fuzz(f, nameEVF) }
func FuzzMVF(f *testing.F)   { fuzz(f, nameMVF) }
func FuzzRAWVF(f *testing.F) { fuzz(f, nameRAWVF) }

func fuzz(f *testing.F, format string) {
	for edition, file := range editions() {
		if strings.HasSuffix(edition, "."+format) {
			f.Add(file)
		}
	}
	f.Fuzz(func(t *testing.T, file []byte) { wantSoundOrRefused(t, "game."+format, file) })
}

func wantSoundOrRefused(t *testing.T, name string, file []byte) {
	r, err := Read(name, file)
	if r == nil {
		wantRefusal(t, err, "")
		return
	}
	if r.Layout.Mines() >= r.Layout.Squares() || len(r.Path) > 2*len(file) {
		t.Fatalf("the replay is %+v", r)
	}
	var last time.Duration
	for _, move := range r.Moves {
		if move.At < last || move.At > r.Took {
			t.Fatalf("a move at %v follows one at %v, in a game of %v", move.At, last, r.Took)
		}
		last = move.At
	}
}
