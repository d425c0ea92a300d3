package mines

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/gridgame/framework"
)

const sharedSamples = "../../../shared/community/files"

func sample(tb testing.TB, name string) []byte {
	tb.Helper()
	file, err := os.ReadFile(filepath.Join(sharedSamples, name))
	if errors.Is(err, fs.ErrNotExist) {
		tb.Skipf("%s is absent", sharedSamples)
	} else if err != nil {
		tb.Fatal(err)
	}
	return file
}

// expectations returns the rows of the samples' table, by the names of its columns.
func expectations(t *testing.T) (rows []map[string]string) {
	t.Helper()
	reader := csv.NewReader(strings.NewReader(string(sample(t, "expected.tsv"))))
	reader.Comma, reader.LazyQuotes = '\t', true
	table, err := reader.ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, cells := range table[1:] {
		row := map[string]string{}
		for i, cell := range cells {
			row[table[0][i]] = cell
		}
		rows = append(rows, row)
	}
	return rows
}

// replayed reads a recording, holds it to the contract, and returns its game with its figures.
func replayed(tb testing.TB, name string, file []byte) (*framework.Recording, *game, map[string]float64) {
	tb.Helper()
	r, err := readRecording(name, file)
	if r == nil {
		tb.Fatalf("it is no recording: %v", err)
	}
	g := dealtFrom(tb, framework.Setup{Board: r.Board, Options: r.Options})
	var last framework.TimedMove
	for _, move := range r.Moves {
		changed := g.Play(move.Move)
		if !changed || move.At < last.At || move.At > r.Took {
			tb.Fatalf("%+v follows %+v, and changes something: %t", move, last, changed)
		}
		last = move
	}
	if !slices.IsSortedFunc(r.Path, func(a, b framework.Waypoint) int { return int(a.At - b.At) }) {
		tb.Fatal("the path steps back")
	}
	return r, g, g.figures(framework.Effort{Took: r.Took, Moves: len(r.Moves), Clicks: r.Clicks})
}

func TestTheSharedSamplesHaveTheirFigures(t *testing.T) {
	outcomes := map[framework.State]string{framework.Solved: "won", framework.Failed: "lost", framework.Playing: "unfinished"}
	for _, want := range expectations(t) {
		t.Run(want["file"], func(t *testing.T) {
			var g *game
			var got map[string]any
			if file := sample(t, want["file"]); want["outcome"] == "" {
				g, got = boardSample(t, want["file"], file), map[string]any{"player": want["player"]}
			} else {
				r, played, figures := replayed(t, "nameless", file)
				g, got = played, map[string]any{
					"outcome": outcomes[played.State()], "time_ms": r.Took.Milliseconds(), "solved_3bv": figures[metricSolved],
					"left": r.Clicks.Left, "right": r.Clicks.Right, "double": r.Clicks.Double, "player": r.Player,
				}
			}
			got["width"], got["height"], got["mines"], got["3bv"] = g.field.Cols, g.field.Rows, g.field.Mines(), g.field.BBBV()
			for column, value := range got {
				if fmt.Sprint(value) != want[column] && (want[column] != "" || column == "player") {
					t.Errorf("%s is %v, want %s", column, value, want[column])
				}
			}
		})
	}
}

func boardSample(t *testing.T, name string, file []byte) *game {
	t.Helper()
	if r, err := readRecording(name, file); r != nil || err != nil {
		t.Fatalf("it is taken for a recording, with %v", err)
	}
	formats := boardFormats()
	board, err := formats[slices.IndexFunc(formats, func(f framework.BoardFormat) bool { return f.Extension == filepath.Ext(name) })].Read(file)
	if err != nil {
		t.Fatal(err)
	}
	return dealtFrom(t, framework.Setup{Board: board})
}

func TestZiNiAndEffectiveClicksAgreeWithMetasweepersLibrary(t *testing.T) {
	r, _, figures := replayed(t, "", sample(t, "arbiter-expert-won-1.avf"))
	if figures[metricZiNi] != 96 || r.Clicks.Effective != 144 {
		t.Errorf("ZiNi is %v with %d effective clicks, want 96 and 144", figures[metricZiNi], r.Clicks.Effective)
	}
}

func TestClonesStoredTimeIsTheTimeOfTheGame(t *testing.T) {
	// The header has 59.62 seconds, as the events do, and its hundredths are at this offset.
	const hundredths = 85
	file := sample(t, "clone-097-expert-won.mvf")
	file[hundredths] += 3
	if r, _, _ := replayed(t, "", file); r.Took.Milliseconds() != 59650 {
		t.Errorf("the time is %v, want 59.65s", r.Took)
	}
}

func TestACutOffSampleIsRefusedAsItsFormat(t *testing.T) {
	for _, row := range expectations(t) {
		format, _, _ := strings.Cut(row["format"], " ")
		if row["outcome"] == "" || format == "RAWVF" {
			continue
		}
		file := sample(t, row["file"])
		for _, length := range []int{0, 3, 30, 250, len(file) / 3, len(file) / 2, len(file) - 90} {
			_, err := readRecording(row["file"], file[:length])
			if want := fmt.Sprintf("as %s, at byte %d: it is cut off", format, length); !strings.Contains(fmt.Sprint(err), want) {
				t.Errorf("%s gives %v, want %q", row["file"], err, want)
			}
		}
	}
}

func TestARecordingHasOurVerbsAndItsOptions(t *testing.T) {
	r, g, _ := replayed(t, "game", []byte("Width: 3\nHeight: 1\nMines: 1\nMarks: on\nPlayer: Ada\nBoard:\n0*0\n"+
		"0.0 lc (8 8)\n0.1 lr (8 8)\n0.5 rc (24 8)\n0.6 rr (24 8)\n0.7 rc (24 8)\n0.8 rr (24 8)\n1.0 lc (40 8)\n1.1 lr (40 8)\n"))
	got := fmt.Sprint(r.Player, r.Options, r.Path[0])
	for _, m := range r.Moves {
		got += fmt.Sprint(" ", m.Move.Verb, m.Move.At, m.At)
	}
	if want := "Adamap[question-marks:1 recorded:1] {0s 0.5 0.5} open{0 0} 0s mark{0 1} 400ms mark{0 1} 600ms open{0 2} 1s"; got != want || g.State() != framework.Solved {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestOtherFilesAreNoRecordingsUnderAnyName(t *testing.T) {
	for _, file := range []string{
		"*..\n...\n",
		"\xff\xfe*\x00.\x00",
		"*;.\n.;.\n",
		"Mines: 1\n1.\n..\n",
		`{"mines":1,"rows":["1."]}`,
		"\x04\x03\x00\x02\x01\x01\x03\x02",
		"2x1x1\n1H\n",
		"# MINESWEEPER-BOARD v0.1\nrows: 1\ncolumns: 2\nmines: 1\n[real]\n1*\n",
		"# GridGame saved game, format 1\n",
	} {
		for _, name := range []string{"x", "x.txt", "x.avf", "x.rmv", "x.evf", "x.MVF", "x.rawvf"} {
			if r, err := readRecording(name, []byte(file)); r != nil || err != nil {
				t.Errorf("%q as %s gives %v, %v", file, name, r, err)
			}
		}
	}
}

func TestAnUnknownFileIsRefusedOnlyUnderAReplaysName(t *testing.T) {
	for name, want := range map[string]string{"x": "<nil>", "x.mbf": "<nil>", "x.AVF": "as AVF", "x.rmv": "as RMV", "x.evf": "as EVF", "x.mvf": "as MVF", "x.rawvf": "as RAWVF"} {
		if r, err := readRecording(name, []byte("Dear diary")); r != nil || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gives %v, want %q", name, err, want)
		}
	}
}

func BenchmarkReadReplayAndMeasureAnExpertGame(b *testing.B) {
	for _, name := range []string{"arbiter-expert-won-2.avf", "vienna-v1-expert-won-gbk.rmv", "metasweeper-v4-expert-won.evf", "clone-2006-expert-won.mvf", "raw-intermediate-won-shift.rawvf"} {
		b.Run(name, func(b *testing.B) {
			file := sample(b, name)
			for b.Loop() {
				replayed(b, name, file)
			}
		})
	}
}
