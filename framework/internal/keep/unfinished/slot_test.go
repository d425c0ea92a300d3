package unfinished

import (
	"os"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/testgame"
)

func gameNumber(n int) record.Record {
	return record.Record{Plugin: "Dig", ID: record.NewID(), Setup: framework.Setup{Number: n}}
}

func failing(t *testing.T) func(error) { return func(err error) { t.Error(err) } }

func TestTheLastGameKeptIsLeftAndClearLeavesNothing(t *testing.T) {
	folder := resources.Folder(t.TempDir())
	slot := NewSlot(folder, failing(t))
	for n := range 100 {
		slot.Keep(gameNumber(n + 1))
	}
	slot.Close()

	slot, r := Left(folder, failing(t))
	if r.Setup.Number != 100 {
		t.Fatalf("got game %d", r.Setup.Number)
	}
	slot.Clear()
	slot.Close()
	if left, err := os.ReadDir(folder.Path(folderName)); len(left) != 0 || err != nil {
		t.Errorf("left %v, %v", left, err)
	}
}

func TestAFailedWriteIsReportedAndTheNextOneTriesAgain(t *testing.T) {
	folder := resources.Folder(t.TempDir())
	obstacle := testgame.WriteFile(t, string(folder), folderName, "")
	var trouble error
	slot := NewSlot(folder, func(err error) { trouble = err })
	slot.Keep(gameNumber(1))
	slot.Close()
	testgame.WantError(t, trouble, "the game in progress is not being saved", folderName)

	testgame.Must(t, os.Remove(obstacle))
	slot.Keep(gameNumber(2))
	slot.Close()
	wantLeft(t, folder, 2)
}
