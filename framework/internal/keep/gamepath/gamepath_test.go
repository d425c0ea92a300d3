package gamepath

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/testgame"
)

// zipOf writes a zip in which each file holds the last part of its own name.
func zipOf(t *testing.T, name string, headers ...zip.FileHeader) string {
	var content bytes.Buffer
	writer := zip.NewWriter(&content)
	for _, header := range headers {
		if header.UncompressedSize64 > 0 || header.Method > zip.Deflate {
			_, err := writer.CreateRaw(&header)
			testgame.Must(t, err)
			continue
		}
		file, err := writer.CreateHeader(&header)
		testgame.Must(t, err)
		_, err = file.Write([]byte(header.Name[strings.LastIndexAny(header.Name, `/\`)+1:]))
		testgame.Must(t, err)
	}
	testgame.Must(t, writer.Close())
	return testgame.WriteFile(t, t.TempDir(), name, content.String())
}

func named(names ...string) (headers []zip.FileHeader) {
	for _, name := range names {
		headers = append(headers, zip.FileHeader{Name: name, Method: zip.Deflate})
	}
	return headers
}

func TestAZipOpensHoweverItWasMade(t *testing.T) {
	for file, names := range map[string][]string{
		"Lamps.zip":     {"game.star", "data/wö.txt"},
		"Lamps (2).ZIP": {"./", "./game.star", "./data/wö.txt"},
		"top.zip":       {"Lamps/", "Lamps/game.star", "Lamps/data/", "Lamps/data/wö.txt", "README"},
		"deeper.zip":    {"games/Lamps/game.star", "games/Lamps/data/wö.txt", "games/Lamps/old/game.star"},
		"windows.zip":   {`Lamps\`, `Lamps\game.star`, `Lamps\data\wö.txt`, "Lamps\\Liesmich \x81.txt"},
		"mac.zip":       {"__MACOSX/game.star", "__MACOSX/Lamps/._game.star", "Lamps/.DS_Store", "Lamps/game.star", "Lamps/data/wo\u0308.txt"},
	} {
		game, err := Open(zipOf(t, file, named(names...)...))
		testgame.Must(t, err)
		script, _ := fs.ReadFile(game.Files, "game.star")
		_, err = fs.Stat(game.Files, resources.Spelling(game.Files, ".", "DATA/Wö.txt"))
		if game.Name != "Lamps" || string(script) != "game.star" || err != nil {
			t.Errorf("%s holds %s, with the script %q and %v", file, game.Name, script, err)
		}
	}
}

func TestAZipThatIsNoSoundGameIsRefused(t *testing.T) {
	link := zip.FileHeader{Name: "words.txt"}
	link.SetMode(fs.ModeSymlink)
	var crowd []string
	for i := range 100_000 {
		crowd = append(crowd, fmt.Sprint(i, "/"))
	}
	many := crowd[:mostFiles+1]
	for _, c := range []struct {
		want    string
		headers []zip.FileHeader
	}{
		{"outside", named("../game.star")},
		{"outside", named("game.star", `a\..\..\b`)},
		{"outside", named("game.star", "/etc/b")},
		{"outside", named("game.star", `C:\b`)},
		{"is a link", append(named("game.star"), link)},
		{"at most 16", named("game.star", strings.Repeat("a/", 16)+"b")},
		{"at most 64 MB", []zip.FileHeader{{Name: "game.star", UncompressedSize64: 40 << 20}, {Name: "b", UncompressedSize64: 40 << 20}}},
		{"at most 64 MB", []zip.FileHeader{{Name: "game.star", UncompressedSize64: 1}, {Name: "b", UncompressedSize64: 1<<64 - 1}}},
		{"at most 5000", named(many...)},
		{"at most 5000", named(crowd...)},
		{"password", []zip.FileHeader{{Name: "game.star", Flags: 1}}},
		{"password", []zip.FileHeader{{Name: "game.star", Method: 12}}},
		{"more than one game", named("A/game.star", "B/game.star")},
		{"no game.star", named("words.txt")},
	} {
		_, err := Open(zipOf(t, "Lamps.zip", c.headers...))
		testgame.WantError(t, err, "Lamps.zip: ", c.want)
	}
	_, err := Open(testgame.WriteFile(t, t.TempDir(), "Lamps.zip", "not a zip"))
	testgame.WantError(t, err, "Lamps.zip: ", "damaged")
}

func TestAFolderIsNamedForItselfByAnyPath(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "my word_game!")
	testgame.Must(t, os.Mkdir(folder, 0o700))
	script := testgame.WriteFile(t, folder, "game.star", "")
	t.Chdir(folder)
	for _, path := range []string{folder, folder + "/", script, ".", "game.star"} {
		if game, err := Open(path); err != nil || game.Name != "my-word-game" {
			t.Errorf("%s holds %q, with %v", path, game.Name, err)
		}
	}
}
