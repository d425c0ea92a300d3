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

func anyGame(record.Record) bool { return true }

func failing(t *testing.T) func(error) { return func(err error) { t.Error(err) } }

func TestTheLastGameKeptIsLeftAndClearLeavesNothing(t *testing.T) {
	folder := resources.Folder(t.TempDir())
	slot := NewSlot(folder)
	for n := range 3 {
		testgame.Must(t, slot.Write(gameNumber(n+1).Encode()))
	}
	slot.Release()

	slot, r := Find(folder, failing(t), anyGame)
	if r.Setup.Number != 3 {
		t.Fatalf("got game %d", r.Setup.Number)
	}
	slot.Remove()
	if left, err := os.ReadDir(folder.Path(folderName)); len(left) != 0 || err != nil {
		t.Errorf("left %v, %v", left, err)
	}
}

func TestAFailedWriteIsReportedAndTheNextOneTriesAgain(t *testing.T) {
	folder := resources.Folder(t.TempDir())
	obstacle := testgame.WriteFile(t, string(folder), folderName, "")
	slot := NewSlot(folder)
	testgame.WantError(t, slot.Write(gameNumber(1).Encode()), folderName)

	testgame.Must(t, os.Remove(obstacle))
	testgame.Must(t, slot.Write(gameNumber(2).Encode()))
	slot.Release()
	wantLeft(t, folder, 2)
}
