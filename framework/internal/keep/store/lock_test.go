package store

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"example.com/gridgame/framework/internal/testgame"
)

func TestOnlyOneHoldsALock(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "file")
	first, err := TryLock(path)
	testgame.Must(t, err)
	if _, err := TryLock(path); !errors.Is(err, ErrLocked) {
		t.Fatalf("got %v", err)
	}
	first.Release()
	second, err := TryLock(path)
	testgame.Must(t, err)
	second.Remove()
	if left, _ := os.ReadDir(dir); len(left) != 0 {
		t.Errorf("left %v", left)
	}
}
