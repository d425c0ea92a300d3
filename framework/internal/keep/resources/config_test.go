//go:build unix && !darwin

package resources

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"example.com/gridgame/framework/internal/testgame"
)

func TestARelativeConfigurationDirectoryIsIgnored(t *testing.T) {
	t.Setenv("HOME", "/home/ada")
	for value, want := range map[string]Folder{"relative": "/home/ada/.config/gridgame", "": "/home/ada/.config/gridgame", "/elsewhere": "/elsewhere/gridgame"} {
		t.Setenv("XDG_CONFIG_HOME", value)
		if got, err := Home(""); got != want || err != nil {
			t.Errorf("%q: got %s, %v, want %s", value, got, err, want)
		}
	}
	t.Setenv("HOME", "")
	t.Setenv("XDG_CONFIG_HOME", "relative")
	_, err := Home("")
	testgame.WantError(t, err, "$HOME")
}

func TestNewFoldersArePrivateInTheConfigurationDirectory(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o022))
	home := t.TempDir()
	t.Setenv("XDG_CONFIG_HOME", filepath.Join(home, "config"))
	testgame.Must(t, Folder(filepath.Join(home, "config/gridgame/Dig")).Make())
	testgame.Must(t, Folder(filepath.Join(home, "config-shared/Dig")).Make())
	for dir, want := range map[string]fs.FileMode{"config": 0o700, "config/gridgame": 0o700, "config/gridgame/Dig": 0o700, "config-shared/Dig": 0o755} {
		info, err := os.Stat(filepath.Join(home, dir))
		testgame.Must(t, err)
		if got := info.Mode().Perm(); got != want {
			t.Errorf("%s has mode %o, want %o", dir, got, want)
		}
	}
}
