package unfinished

import (
	"errors"
	"strings"
	"testing"

	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/testgame"
)

func TestAGameInAnotherEncodingIsReportedAndNotSetAside(t *testing.T) {
	file := "# Zo\xeb\n" + string(gameNumber(4).Encode())
	folder := resources.Folder(t.TempDir())
	path := testgame.WriteFile(t, folder.Path(folderName), "a.txt", file)
	_, reports := launch(folder)
	testgame.WantError(t, errors.Join(reports...), "a.txt, line 1", "save it as UTF-8")
	if got := testgame.ReadFile(t, path); got != file {
		t.Errorf("the file became %q", got)
	}
}

func TestAGameCutWithinACharacterIsStillOffered(t *testing.T) {
	folder := resources.Folder(t.TempDir())
	moves := "moves: 2\nmove: 0.000 open 1 1\nmove: 1.000 put 1 1 " + "é"[:1]
	testgame.WriteFile(t, folder.Path(folderName), "a.txt", strings.Replace(string(gameNumber(4).Encode()), "moves: 0\n", moves, 1))
	if r, reports := launch(folder); len(r.Log) != 1 {
		t.Errorf("got %d moves and %v", len(r.Log), reports)
	}
}
