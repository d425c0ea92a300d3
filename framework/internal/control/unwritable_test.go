//go:build unix

package control

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/testgame"
)

// inChild runs a test's body in a process of its own, whose rights it may change.
func inChild(t *testing.T, body func(dir string)) {
	if dir := os.Getenv(childDir); dir != "" {
		body(dir)
		return
	}
	dir := t.TempDir()
	testgame.Must(t, errors.Join(os.Chmod(filepath.Dir(dir), 0o755), os.Chmod(dir, 0o777)))
	if out, err := child(t, dir).CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
}

// playUnwritable wins a game while nothing can be written, and saves it afterwards.
func playUnwritable(t *testing.T, dir, reason string, setWritable func(bool)) {
	p, game := launch(t, with{dir: dir, person: true}), filepath.Join(dir, "game.txt")
	testgame.Must(t, p.choose(framework.Options{"paint": "b"}))
	p.recorder.Disk.Flush()
	testgame.Must(t, p.try("save game "+game))
	p.win()
	p.saveScore("Ann")
	p.quit()
	before := contents(t, dir)

	setWritable(false)
	p = launch(t, with{dir: dir, person: true})
	testgame.Must(t, p.choose(long()))
	p.win()
	p.want(".ooooooooooo", 0)
	p.recorder.Disk.Flush()
	testgame.WantError(t, p.try("save score Bo"), "the score was not saved", dir, reason)
	testgame.WantError(t, p.try("save game "+game), "the game was not saved", game, reason)
	testgame.WantError(t, errors.Join(p.recorder.Disk.Outages()...), reason,
		"your choices hold for now", "statistics are not being saved", "the game in progress is not being saved")
	if after := contents(t, dir); !maps.Equal(after, before) {
		t.Errorf("the files were %q, and are %q", before, after)
	}

	setWritable(true)
	p.saveScore("Bo")
	testgame.Must(t, p.try("save game "+game))
	p = p.relaunch()
	if got := p.statistics(); len(p.scores()) != 2 || len(got) != 2 || got[1].Won != 1 {
		t.Errorf("got %v and %+v", p.scores(), got)
	}
}

// contents returns the files of a folder that hold anything.
func contents(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	testgame.Must(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && testgame.ReadFile(t, path) != "" {
			files[path] = testgame.ReadFile(t, path)
		}
		return err
	}))
	return files
}

func TestAFullDiskStillPlaysAndARetryWorks(t *testing.T) {
	inChild(t, func(dir string) {
		var usual syscall.Rlimit
		testgame.Must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
		playUnwritable(t, dir, "file too large", func(writable bool) {
			limit := usual
			if !writable {
				limit.Cur = 20 // Each file is begun, and cut short.
			}
			testgame.Must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
		})
	})
}

func TestAReadOnlyFolderStillPlaysAndARetryWorks(t *testing.T) {
	inChild(t, func(dir string) {
		const nobody = 65534
		if os.Geteuid() == 0 { // Root may write anywhere.
			testgame.Must(t, syscall.Seteuid(nobody))
			t.Cleanup(func() { testgame.Must(t, syscall.Seteuid(0)) })
		}
		dir = filepath.Join(dir, "Dig")
		playUnwritable(t, dir, "permission denied", func(writable bool) {
			mode := map[bool]fs.FileMode{false: 0o555, true: 0o755}[writable]
			testgame.Must(t, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error { return os.Chmod(path, mode) }))
		})
	})
}
