package history

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/testgame"
)

func sampleFile(t testing.TB) string {
	return strings.ReplaceAll(testgame.ReadFile(t, "testdata/format1.txt"), "\r\n", "\n")
}

// troubled returns the history of a file, and what it has reported so far.
func troubled(t *testing.T, file string) (*History, func() error) {
	var troubles []error
	dir := filepath.Dir(testgame.WriteFile(t, t.TempDir(), "History.txt", file))
	return Open(resources.Folder(dir), func(err error) { troubles = append(troubles, err) }), func() error { return errors.Join(troubles...) }
}

func (h *History) reopened(t *testing.T) *History { return open(t, filepath.Dir(h.file.path)) }

func TestNoteWritesTheSample(t *testing.T) {
	h := open(t, t.TempDir())
	h.note(begun(1, 1, 0), won(1, 7), event(2, 0, 0, record.Aided, framework.Playing), event(2, 2, 3, record.Aided, framework.Failed))
	if got := testgame.ReadFile(t, h.file.path); got != sampleFile(t) {
		t.Errorf("got\n%s", got)
	}
}

func TestTheSampleOpensAndGrowsHoweverItIsSaved(t *testing.T) {
	for _, saved := range testgame.Resaved(sampleFile(t)) {
		h, troubles := troubled(t, saved)
		wantFigures(t, h, "2|1 (50%)|0|1|0:07.0|0:07.0")
		h.note(won(3, 5))
		wantFigures(t, h.reopened(t), "3|2 (66%)|1|1|0:05.0|0:06.0")
		testgame.Must(t, troubles())
	}
}

func TestAFileEmptiedInNotepadGrowsAgain(t *testing.T) {
	h, _ := troubled(t, "\xff\xfe")
	h.note(won(1, 5))
	wantFigures(t, h.reopened(t), "1|1 (100%)|1|1|0:05.0|0:05.0")
}

func TestALineCutShortAnywhereIsKeptAndSpoilsNothing(t *testing.T) {
	row := won(3, 1).row(time.Time{})
	for length := 1; length < len(row)-1; length++ {
		h, troubles := troubled(t, sampleFile(t)+row[:length])
		h.note(won(4, 5))
		wantFigures(t, h.reopened(t), "3|2 (66%)|1|1|0:05.0|0:06.0")
		testgame.Must(t, troubles())
		if file := testgame.ReadFile(t, h.file.path); !strings.Contains(file, "\n# "+row[:length]+"\n") {
			t.Fatalf("the line is gone:\n%s", file)
		}
	}
}

func TestALineThatIsBeingWrittenCountsOnceItIsWhole(t *testing.T) {
	row := won(3, 5).row(time.Time{})
	h, troubles := troubled(t, sampleFile(t)+row[:30])
	wantFigures(t, h, "2|1 (50%)|0|1|0:07.0|0:07.0")
	testgame.Must(t, store.Append(h.file.path, []byte(row[30:])))
	wantFigures(t, h, "3|2 (66%)|1|1|0:05.0|0:06.0")
	testgame.Must(t, troubles())
}

func TestADamagedLineIsReportedAndTheRestCounts(t *testing.T) {
	h, troubles := troubled(t, sampleFile(t)+"junk\n"+won(3, 5).row(time.Time{}))
	wantFigures(t, h, "3|2 (66%)|1|1|0:05.0|0:06.0")
	testgame.WantError(t, troubles(), "History.txt, line 7")
}

func TestTwoCopiesSeeEachOther(t *testing.T) {
	dir := t.TempDir()
	copies := []*History{open(t, dir), open(t, dir)}
	for n := range 6 {
		copies[n%2].note(won(n, 5))
	}
	for _, h := range copies {
		wantFigures(t, h, "6|6 (100%)|6|6|0:05.0|0:05.0")
	}
	testgame.Must(t, os.Remove(copies[0].file.path))
	copies[0].note(won(9, 1))
	wantFigures(t, copies[1], "1|1 (100%)|1|1|0:01.0|0:01.0")
}

func TestANewerFileIsLeftAloneAndNothingIsLostMeanwhile(t *testing.T) {
	newer := strings.Replace(sampleFile(t), "format 1", "format 2", 1)
	h, troubles := troubled(t, newer)
	h.note(won(3, 5))
	testgame.WantError(t, troubles(), "a newer GridGame")
	wantFigures(t, h, "1|1 (100%)|1|1|0:05.0|0:05.0")
	if testgame.ReadFile(t, h.file.path) != newer {
		t.Error("the file changed")
	}
	testgame.Must(t, os.Remove(h.file.path))
	h.note(won(4, 7))
	wantFigures(t, h.reopened(t), "2|2 (100%)|2|2|0:05.0|0:06.0")
}

func TestAFileFromASpreadsheetWithSemicolonsGrows(t *testing.T) {
	h, troubles := troubled(t, strings.NewReplacer("\t", ";", ".", ",").Replace(sampleFile(t)))
	wantFigures(t, h, "2|1 (50%)|0|1|0:07.0|0:07.0")
	h.note(won(3, 5))
	wantFigures(t, h.reopened(t), "3|2 (66%)|1|1|0:05.0|0:06.0")
	testgame.Must(t, troubles())
	if got := testgame.ReadFile(t, h.file.path); strings.Contains(got, ";") {
		t.Errorf("the file mixes semicolons and tabs:\n%s", got)
	}
}

func TestALastLineCutWithinACharacterIsNoOtherEncoding(t *testing.T) {
	h, troubles := troubled(t, sampleFile(t)+"2026-12-25T02:58:47Z\tg1\tg2\tsize=petit"+"é"[:1])
	h.note(won(3, 5))
	wantFigures(t, h.reopened(t), "3|2 (66%)|1|1|0:05.0|0:06.0")
	testgame.Must(t, troubles())
}
