//go:build unix

package store

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/gridgame/framework/internal/testgame"
)

func TestADanglingLinkIsWrittenThrough(t *testing.T) {
	t.Chdir(t.TempDir())
	testgame.Must(t, os.MkdirAll("sync/games", 0o755))
	last, err := filepath.Abs("sync/last.txt")
	testgame.Must(t, err)
	// The ".." is above sync/games, where the link really is.
	for _, link := range [][2]string{{"Dig", "sync/games"}, {"Dig/Scores.txt", "../next.txt"}, {"sync/next.txt", last}, {"first.txt", "Dig/Scores.txt"}} {
		testgame.Must(t, os.Symlink(link[1], link[0]))
	}
	for range 2 {
		testgame.Must(t, Update(t.Context(), "first.txt", func(old []byte) ([]byte, error) { return append(old, 'x'), nil }))
	}
	if got := testgame.ReadFile(t, last); got != "xx" {
		t.Errorf("the link's target holds %q", got)
	}
}

func TestALoopOfLinksIsRefusedAndKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "Scores.txt")
	testgame.Must(t, os.Symlink("Scores.txt", path))
	testgame.WantError(t, Write(path, []byte("x")), "Scores.txt", "too many levels")
	_, err := os.Readlink(path)
	testgame.Must(t, err)
}
