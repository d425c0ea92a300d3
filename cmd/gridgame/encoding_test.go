package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const (
	// ivan is Иван in Windows-1251.
	ivan        = "\xc8\xe2\xe0\xed"
	saveAsUTF8  = "the text is not in UTF-8: save it as UTF-8"
	winOneByTwo = "load game board.txt\nopen 1 2\n"
)

// runIn runs the program in a folder, and returns all that it printed, whether or not it failed.
func runIn(t *testing.T, dir, args, input string) string {
	t.Helper()
	cmd := command(t, "gridgame", strings.Fields(args+" --dir .")...)
	cmd.Dir, cmd.Stdin = dir, strings.NewReader(input)
	cmd.Env = append(cmd.Environ(), "TMPDIR="+dir)
	out, _ := cmd.CombinedOutput()
	return string(out)
}

func writeIn(t *testing.T, dir, name, content string) {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

// withoutMark returns ASCII text in UTF-16, with no byte-order mark.
func withoutMark(ascii string) string { return strings.Join(strings.Split(ascii, ""), "\x00") + "\x00" }

func TestAFileInAnotherEncodingIsRefusedAndNeverChanged(t *testing.T) {
	for _, c := range []struct{ file, firstLine, args, input string }{
		{"Mines/HighScores.txt", "# GridGame scores, format 1", "Mines scores", ""},
		{"Mines/HighScores.txt", "# GridGame scores, format 1", "Mines --plain", winOneByTwo + "save score Ann\n"},
		{"Mines/History.txt", "# GridGame history, format 1", "Mines --plain", winOneByTwo},
		{"Mines/History.txt", "# GridGame history, format 1", "Mines --plain", "statistics\n"},
		{"Mines/Choices.txt", "# GridGame choices, format 1", "Mines --plain", "set board-size expert\n"},
		{"Mines/Learning.txt", "# GridGame learning, format 1", "Mines --plain", ""},
		{"Mines/preferences.ini", "[Board Size]", "Mines --plain", ""},
		{"Mines/Languages/de.toml", "[file]", "Mines --plain --language de", ""},
		{"Nim/game.star", "# A game", "Nim --plain", ""},
		{"saved.txt", "# GridGame saved game, format 1", "Mines --plain --load saved.txt", ""},
		{"saved.txt", "# GridGame saved game, format 1", "2048 --plain --load saved.txt", ""},
		{"other.txt", "*.", "Mines --plain --load other.txt", ""},
		{"other.txt", "1.", "Mines analyze other.txt", ""},
	} {
		for line, content := range map[string]string{
			"2: ": c.firstLine + "\r\n# " + ivan + "\r\n",
			"1: ": withoutMark(c.firstLine + "\r\n"),
		} {
			dir := t.TempDir()
			writeIn(t, dir, "board.txt", "*.\n")
			writeIn(t, dir, c.file, content)
			out := runIn(t, dir, c.args, c.input)
			if !strings.Contains(out, filepath.FromSlash(c.file)) || !strings.Contains(out, line) || !strings.Contains(out, "UTF-8") {
				t.Errorf("%s, with %q in %s, printed\n%s", c.args, content, c.file, out)
			}
			if after, err := os.ReadFile(filepath.Join(dir, c.file)); string(after) != content {
				t.Errorf("%s changed %s to %q, %v", c.args, c.file, after, err)
			}
		}
	}
}

func TestATypedLineInAnotherEncodingIsRefusedAndTheNextWorks(t *testing.T) {
	for _, mode := range []string{"--plain", "--json"} {
		dir := t.TempDir()
		writeIn(t, dir, "board.txt", "*.\n")
		out := runIn(t, dir, "Mines "+mode, winOneByTwo+"save score "+ivan+"\nsave score Иван\n")
		if want := "standard input, line 3: " + saveAsUTF8; !strings.Contains(out, want) {
			t.Errorf("%s: want %q in\n%s", mode, want, out)
		}
		if scores := runIn(t, dir, "Mines scores --json", ""); strings.Count(scores, `"name"`) != 1 || !strings.Contains(scores, "Иван") {
			t.Errorf("%s: the scores are %s", mode, scores)
		}
	}
}

func TestAWinOutlastsARefusedScoresFile(t *testing.T) {
	dir := storedFolder(t)
	const file = "Mines/HighScores.txt"
	scores, err := os.ReadFile(filepath.Join(dir, file))
	if err != nil {
		t.Fatal(err)
	}
	writeIn(t, dir, "board.txt", "*.\n")
	writeIn(t, dir, file, strings.Replace(string(scores), "Zoë 李", ivan, 1))
	out := runIn(t, dir, "Mines --plain", winOneByTwo+"save score Ann\nnew game\n")
	kept := regexp.MustCompile(saveAsUTF8 + `. The game is kept in (.+), so `).FindStringSubmatch(out)
	if kept == nil {
		t.Fatalf("no game is kept:\n%s", out)
	}

	writeIn(t, dir, file, strings.Replace(string(scores), "Zoë 李", "Иван", 1))
	wantStored(t, dir, "--plain --load "+kept[1], "save score Ann\n")
	wantStored(t, dir, "scores --json", "", `"name":"Иван"`, `"name":"Ann","score":1,"seconds":0,"game":0,"aided":false`)
}
