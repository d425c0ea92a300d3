package unfinished

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/testgame"
)

// wantLeft takes the game on offer, or wants none for 0, and holds it to the end
// of the test as a running copy would.
func wantLeft(t *testing.T, folder resources.Folder, number int) {
	t.Helper()
	slot, r := Find(folder, failing(t), anyGame)
	if slot != nil {
		t.Cleanup(slot.Release)
	}
	if r.Setup.Number != number {
		t.Fatalf("got game %d, want %d", r.Setup.Number, number)
	}
}

func TestEachGameGoesToOneCopyLatestFirst(t *testing.T) {
	folder := resources.Folder(t.TempDir())
	for name, number := range map[string]int{"a.txt": 2, "b.txt": 3, "c.txt": 1} {
		path := testgame.WriteFile(t, folder.Path(folderName), name, string(gameNumber(number).Encode()))
		testgame.Must(t, os.Chtimes(path, time.Time{}, time.Date(2026, 1, number, 0, 0, 0, 0, time.UTC)))
	}
	for _, number := range []int{3, 2, 1, 0} {
		wantLeft(t, folder, number)
	}
}

func TestAnUnreadableGameIsReportedAndKept(t *testing.T) {
	const newer = "# GridGame saved game, format 4\n"
	folder := resources.Folder(t.TempDir())
	path := testgame.WriteFile(t, folder.Path(folderName), "a.txt", newer)
	var trouble error
	if slot, _ := Find(folder, func(err error) { trouble = err }, anyGame); slot != nil || testgame.ReadFile(t, path) != newer {
		t.Error("the game was taken")
	}
	testgame.WantError(t, trouble, "a.txt", "a newer GridGame")
}

// launch looks for a game as a run of the program does, and leaves it.
func launch(folder resources.Folder) (r record.Record, reports []error) {
	slot, r := Find(folder, func(err error) { reports = append(reports, err) }, anyGame)
	if slot != nil {
		slot.Release()
	}
	return r, reports
}

func TestAGameCutShortIsOfferedAndReportedOnce(t *testing.T) {
	folder := resources.Folder(t.TempDir())
	cut := strings.Replace(string(gameNumber(4).Encode()), "moves: 0\n", "moves: 3\nmove: 0.000 open 1 1\nmove: 1.000 open 1 1", 1)
	testgame.WriteFile(t, folder.Path(folderName), "a.txt", cut)
	for _, want := range []int{1, 0} {
		if r, reports := launch(folder); len(r.Log) != 1 || len(reports) != want {
			t.Errorf("got %d moves and %v, want 1 move and %d reports", len(r.Log), reports, want)
		}
	}
}

func TestAGamePastSavingIsReportedOnceAndSetAside(t *testing.T) {
	folder := resources.Folder(t.TempDir())
	earlier := testgame.WriteFile(t, folder.Path(folderName), "a.txt.damaged", "earlier")
	path := testgame.WriteFile(t, folder.Path(folderName), "a.txt", "junk")
	Find(folder, nil, anyGame) // Nobody hears of this one.
	_, reports := launch(folder)
	testgame.WantError(t, errors.Join(reports...), "not a saved game", "set aside as a.txt.")
	wantLeft(t, folder, 0)
	aside, err := filepath.Glob(path + ".*.damaged")
	if err != nil || len(aside) != 1 || testgame.ReadFile(t, aside[0]) != "junk" || testgame.ReadFile(t, earlier) != "earlier" {
		t.Errorf("set aside are %q, %v", aside, err)
	}
}

func TestAFolderThatTakesNoLockOffersItsGame(t *testing.T) {
	folder := resources.Folder(t.TempDir())
	dir := folder.Path(folderName)
	testgame.WriteFile(t, dir, "a.txt", string(gameNumber(4).Encode()))
	if os.Geteuid() == 0 {
		// No folder is read-only to root, but a link to nowhere keeps the lock from being made.
		testgame.Must(t, os.Symlink("missing/lock", filepath.Join(dir, ".a.txt.lock")))
	}
	testgame.Must(t, os.Chmod(dir, 0o555))
	t.Cleanup(func() { _ = os.Chmod(dir, 0o755) })
	wantLeft(t, folder, 4)
}
