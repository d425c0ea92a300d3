package unfinished

import (
	"os"
	"testing"
	"time"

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
	const newer = "# GridGame saved game, format 3\n"
	folder := resources.Folder(t.TempDir())
	path := testgame.WriteFile(t, folder.Path(folderName), "a.txt", newer)
	var trouble error
	if slot, _ := Find(folder, func(err error) { trouble = err }, anyGame); slot != nil || testgame.ReadFile(t, path) != newer {
		t.Error("the game was taken")
	}
	testgame.WantError(t, trouble, "a.txt", "a newer GridGame")
}
