package store

import (
	"os"
	"testing"
	"time"

	"example.com/gridgame/framework/internal/testgame"
)

func TestWriteWaitsForAReader(t *testing.T) {
	dir := t.TempDir()
	path := testgame.WriteFile(t, dir, "file", "old")
	reader, err := os.Open(path)
	testgame.Must(t, err)
	time.AfterFunc(300*time.Millisecond, func() { _ = reader.Close() })
	testgame.Must(t, Write(path, []byte("new")))
	files, err := os.ReadDir(dir)
	testgame.Must(t, err)
	if got := testgame.ReadFile(t, path); got != "new" || len(files) != 1 {
		t.Errorf("got %q among %v", got, files)
	}
}
