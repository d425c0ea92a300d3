package store

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"example.com/gridgame/framework/internal/testgame"
)

func TestReadRefusesPastItsLimit(t *testing.T) {
	const limit = 1 << 20
	dir := t.TempDir()
	if data, err := Read(testgame.WriteFile(t, dir, "fits", strings.Repeat("x", limit)), limit); len(data) != limit || err != nil {
		t.Errorf("got %d bytes, %v", len(data), err)
	}
	_, err := Read(testgame.WriteFile(t, dir, "big", strings.Repeat("x", limit+1)), limit)
	testgame.WantError(t, err, "big: the file is too large: want at most 1 MB")
}

func TestAMissingFileIsEmptyButAFolderIsNot(t *testing.T) {
	dir := t.TempDir()
	if data, err := ReadIfThere(filepath.Join(dir, "none")); data != nil || err != nil {
		t.Errorf("got %q, %v", data, err)
	}
	_, err := ReadIfThere(dir)
	testgame.WantError(t, err, dir)
	testgame.WantError(t, Write(dir, nil), "not a plain file")
}

func TestWriteNamesTheFileAndNotItsTemporary(t *testing.T) {
	path := filepath.Join(t.TempDir(), "none", "game.txt")
	if err := Write(path, nil); !errors.Is(err, fs.ErrNotExist) || strings.Contains(err.Error(), ".game.txt") {
		t.Errorf("got %v", err)
	}
	testgame.Must(t, WriteOwn(path, nil))
}

func TestAFailedUpdateChangesNothing(t *testing.T) {
	path := testgame.WriteFile(t, t.TempDir(), "file", "old")
	err := Update(t.Context(), path, func([]byte) ([]byte, error) { return []byte("new"), errors.New("no") })
	if got := testgame.ReadFile(t, path); got != "old" || err == nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestUpdatesTakeTurns(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "file")
	var writers sync.WaitGroup
	for range 20 {
		writers.Go(func() {
			if err := Update(t.Context(), path, func(old []byte) ([]byte, error) { return append(old, 'x'), nil }); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	if got := testgame.ReadFile(t, path); len(got) != 20 {
		t.Errorf("got %q", got)
	}
}

func TestAppend(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	testgame.Must(t, errors.Join(Append(path, []byte("a")), Append(path, []byte("b"))))
	if got := testgame.ReadFile(t, path); got != "ab" {
		t.Errorf("got %q", got)
	}
}
