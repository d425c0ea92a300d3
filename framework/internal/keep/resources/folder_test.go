package resources

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/gridgame/framework/internal/testgame"
)

func TestFind(t *testing.T) {
	home, work := t.TempDir(), t.TempDir()
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, home)
	}
	t.Chdir(work)
	config, err := os.UserConfigDir()
	testgame.Must(t, err)
	want := func(parent, want string) {
		t.Helper()
		got, err := Find("Dig", parent)
		if !strings.EqualFold(string(got), want) || err != nil {
			t.Errorf("got %s, %v, want %s", got, err, want)
		}
	}

	file := testgame.WriteFile(t, work, "dig/notes.txt", "")
	want("", filepath.Join(config, "gridgame", "Dig"))
	testgame.WriteFile(t, work, "dig/Preferences.INI", "")
	want("", "dig")
	want("new", filepath.Join("new", "Dig"))
	_, err = Find("Dig", file)
	testgame.WantError(t, err, "is a file")
}

func TestSpelling(t *testing.T) {
	files := fstest.MapFS{"a/SCORES.TXT": {}, "a/Scores.txt": {}, "a/other.TXT": {}}
	for name, want := range map[string]string{"Scores.txt": "a/Scores.txt", "Other.txt": "a/other.TXT", "New.txt": "a/New.txt"} {
		if got := Spelling(files, "a", name); got != want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}
