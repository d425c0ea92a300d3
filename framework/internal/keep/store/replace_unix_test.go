//go:build !windows

package store

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"example.com/gridgame/framework/internal/testgame"
)

func TestWriteKeepsALinkAndTheMode(t *testing.T) {
	dir := t.TempDir()
	target, link := testgame.WriteFile(t, dir, "synced/file", "old"), filepath.Join(dir, "link")
	testgame.Must(t, errors.Join(os.Chmod(target, 0o600), os.Symlink(target, link), Write(link, []byte("new"))))
	info, err := os.Stat(target)
	testgame.Must(t, err)
	if got := testgame.ReadFile(t, target); got != "new" || info.Mode() != 0o600 {
		t.Errorf("got %q, mode %v", got, info.Mode())
	}
}

func TestSweepSparesBackups(t *testing.T) {
	dir := t.TempDir()
	stays := map[string]bool{".file8674665223082153551": false, ".file20261225": true, ".file.lock": true, "file1": true}
	for name := range stays {
		testgame.WriteFile(t, dir, name, "")
	}
	Sweep(filepath.Join(dir, "file"))
	for name, want := range stays {
		if _, err := os.Stat(filepath.Join(dir, name)); (err == nil) != want {
			t.Errorf("%s: %v", name, err)
		}
	}
}
