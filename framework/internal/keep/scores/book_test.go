package scores

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/testgame"
	"example.com/gridgame/framework/internal/text"
)

func newBook(t testing.TB) Book {
	folder := resources.Folder(t.TempDir())
	catalog, _ := options.Load(testgame.Plugin(testgame.Config{}), folder)
	return Book{Folder: folder, Catalog: catalog}
}

func samples() []Score {
	date := time.Date(2026, 12, 25, 18, 30, 0, 0, time.UTC)
	return []Score{{
		Name: "Zoë 李🙂", Result: framework.Result{State: framework.Solved, Score: 3, Time: 12345 * time.Millisecond},
		Number: 7, Date: date, Setting: "length=4", ID: "g00000000000000a1",
	}, {
		Name: "=1+1,\"a\"\tb", Result: framework.Result{State: "STUCK", Score: -2, Time: time.Second / 2},
		Date: date.In(time.FixedZone("", 3600)), Setting: options.LoadedSetting("g00000000000000ff"),
		Standing: record.Aided, Start: &framework.Point{Col: 1}, ID: "g00000000000000a2",
	}}
}

func sampleFile(t testing.TB) string {
	return strings.ReplaceAll(testgame.ReadFile(t, "testdata/format1.txt"), "\r\n", "\n")
}

func another(name string) Score {
	s := samples()[0]
	s.Name, s.ID = name, record.NewID()
	return s
}

func (b Book) write(t testing.TB, file string) {
	testgame.WriteFile(t, string(b.Folder), "HighScores.txt", file)
}

func (b Book) mustLoad(t testing.TB) List {
	t.Helper()
	list, err := b.Load()
	testgame.Must(t, err)
	return list
}

func same(a, b Score) bool {
	if !a.Date.Equal(b.Date) {
		return false
	}
	a.Date = b.Date
	return reflect.DeepEqual(a, b)
}

func TestAddWritesTheSampleAndEachReplay(t *testing.T) {
	b := newBook(t)
	for _, s := range samples() {
		testgame.Must(t, b.Add(t.Context(), s, record.Record{Plugin: "Dig", ID: s.ID}))
		if r, err := record.Load(b.ReplayPath(s)); r.ID != s.ID || err != nil {
			t.Errorf("the replay is %v, %v", r, err)
		}
	}
	if got := testgame.ReadFile(t, b.Path()); got != sampleFile(t) {
		t.Errorf("got\n%s", got)
	}
}

func TestTheSampleOpensAndGrowsHoweverItIsSaved(t *testing.T) {
	file := sampleFile(t)
	ways := testgame.Resaved(file)
	ways["no format line"] = strings.SplitN(file, "\n", 3)[2]
	ways["a column of notes"] = strings.NewReplacer("Replay\n", "Replay\tNotes\n", "a1\n", "a1\tat last!\n").Replace(file)
	ways["padded fields"] = strings.ReplaceAll(file, "\t", " \t ")
	ways["other case"] = strings.NewReplacer("g00000000000000a1", "G00000000000000A1", "SOLVED", "solved", "clean", "Clean", "length", "LENGTH").Replace(file)
	ways["spreadsheet"] = `"` + strings.NewReplacer(`"`, `""`, "\t", "\"\t\"", "\n", "\"\t\n\"").Replace(strings.TrimSpace(file)) + "\"\n\t\t\n"
	for way, saved := range ways {
		b, added := newBook(t), another("Ann")
		b.write(t, saved)
		if err := b.Add(t.Context(), samples()[0], record.Record{}); !errors.Is(err, ErrSaved) {
			t.Errorf("%s: saving a score again gives %v", way, err)
		}
		testgame.Must(t, b.Add(t.Context(), added, record.Record{}))
		if list := b.mustLoad(t); !slices.EqualFunc(list.Scores, append(samples(), added), same) || list.Damage != nil {
			t.Errorf("%s: got %v, %v", way, list.Scores, list.Damage)
		}
	}
}

func TestADamagedLineIsReportedAndKept(t *testing.T) {
	lost := another("Ann")
	for reason, damaged := range map[string]string{
		"it has 3 fields":    "Ann\t1.0\t\x1b[2J\x00\n",
		"it has 20 fields":   strings.Replace(lost.row(), "\n", "\t", 1) + lost.row(),
		"the time is":        strings.Replace(lost.row(), "12.345", "fast", 1),
		"the score is":       strings.Replace(lost.row(), "\t3\t", "\t3.5\t", 1),
		"the game number is": strings.Replace(lost.row(), "\t7\t", "\tseven\t", 1),
		"the date is":        strings.Replace(lost.row(), "2026-12-25", "25/12/2026", 1),
		"the setting is":     strings.Replace(lost.row(), "length=4", "short", 1),
		"the standing is":    strings.Replace(lost.row(), "clean", "", 1),
		"is no square":       strings.Replace(lost.row(), "none", "1", 1),
		"the id is":          lost.row()[:len(lost.row())-3],
	} {
		b := newBook(t)
		b.write(t, sampleFile(t)+damaged)
		testgame.Must(t, b.Add(t.Context(), lost, record.Record{}))
		list := b.mustLoad(t)
		testgame.WantError(t, errors.Join(list.Damage...), "HighScores.txt, line 5: ", reason, "kept")
		if got := testgame.ReadFile(t, b.Path()); !strings.HasPrefix(got, sampleFile(t)+damaged) || len(list.Scores) != 3 {
			t.Errorf("%s: got\n%s", reason, got)
		}
	}
}

func TestAFileThatCannotBeUnderstoodIsNeverChanged(t *testing.T) {
	for reason, file := range map[string]string{
		"a newer GridGame":         strings.Replace(sampleFile(t), "format 1", "format 2", 1),
		"the columns have changed": strings.Replace(sampleFile(t), "Score\tGame", "Game\tScore", 1),
	} {
		for way, saved := range testgame.Resaved(file) {
			b := newBook(t)
			b.write(t, saved)
			_, err := b.Load()
			testgame.WantError(t, err, "HighScores.txt", reason)
			testgame.WantError(t, b.Add(t.Context(), another("Ann"), record.Record{}), reason)
			if testgame.ReadFile(t, b.Path()) != saved {
				t.Errorf("%s: the file changed", way)
			}
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add([]byte(sampleFile(f)))
	f.Fuzz(func(t *testing.T, file []byte) {
		decoded, _ := text.Decode(file)
		damage := table.Scan("file", decoded, func(fields []string) error {
			_, err := parse(fields)
			return err
		})
		for _, err := range damage {
			if err.Error() != text.Printable(err.Error()) {
				t.Fatalf("%q is not safe to show", err)
			}
		}
	})
}
