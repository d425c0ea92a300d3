package learning

import (
	"path/filepath"
	"testing"

	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/testgame"
)

func TestAFileInAnotherEncodingIsNeverRewritten(t *testing.T) {
	file := table.Head() + "# Zo\xeb\n"
	path := testgame.WriteFile(t, t.TempDir(), "Learning.txt", file)
	book := New(resources.Folder(filepath.Dir(path)))
	book.Finish("chord")
	testgame.WantError(t, book.Flush(t.Context()), "Learning.txt, line 3", "save it as UTF-8")
	if got := testgame.ReadFile(t, path); got != file {
		t.Errorf("the file became %q", got)
	}
}
