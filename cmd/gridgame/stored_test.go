package main

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// storedFolder returns a copy of testdata/stored, which the first release wrote.
func storedFolder(t *testing.T) (dir string) { return copyOf(t, "stored") }

// copyOf returns a copy of a folder that a release wrote, and every later one must read. Never
// write such a folder again.
func copyOf(t *testing.T, name string) (dir string) {
	dir = t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("testdata", name))); err != nil {
		t.Fatal(err)
	}
	return dir
}

// wantStored is wantFrom for Mines.
func wantStored(t *testing.T, dir, args, input string, wants ...string) {
	t.Helper()
	wantFrom(t, dir, "Mines "+args, input, wants...)
}

// progress matches a line that a slow deal prints on a busy machine, which is no warning.
var progress = regexp.MustCompile(`(?m)^.*Ctrl-C cancels\.\n`)

// wantFrom runs a game on a folder, which must give no warning and say each of the given things.
func wantFrom(t *testing.T, dir, args, input string, wants ...string) {
	t.Helper()
	var out, warnings strings.Builder
	cmd := command(t, "gridgame", strings.Fields(args+" --dir .")...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = dir, strings.NewReader(input), &out, &warnings
	if err := cmd.Run(); err != nil || progress.ReplaceAllString(warnings.String(), "") != "" {
		t.Fatalf("%s: %v: %s", args, err, &warnings)
	}
	for _, want := range wants {
		if !strings.Contains(strings.Join(strings.Fields(out.String()), " "), want) {
			t.Errorf("%s: want %s in\n%s", args, want, &out)
		}
	}
}

// editStored writes a changed copy of a stored file, as edited.txt.
func editStored(t *testing.T, dir, name, from, to string) {
	file, err := os.ReadFile(filepath.Join(dir, name))
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, "edited.txt"), bytes.Replace(file, []byte(from), []byte(to), 1), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}

const storedWin = "Mines/Replays/g6ec6b19a0fadb310.txt"

func TestAStoredFolderOpensWhole(t *testing.T) {
	dir := storedFolder(t)
	wantStored(t, dir, "scores --json", "",
		`{"name":"Zoë 李","score":21,"seconds":1.819,"game":7,"aided":false`,
		`{"name":"=Bo, \"B\"","score":24,"seconds":0,"game":7,"aided":true`)
	wantStored(t, dir, "--json --load "+storedWin, "", `"state":"SOLVED","board":["F1000","11000","11011","F102F","1102F"]`, `"Time":1.819`)
	wantStored(t, dir, "--json --load Mines/Replays/g964562c7b69f2f5f.txt", "", `"state":"SOLVED","board":["F1000","11000","00000","00000","00000"]`)
	wantStored(t, dir, "--json --load Mines/Unfinished/g5f0c2a9e41d7b386.txt", "", `"state":"PLAYING","board":["001..","0012.","1101.",".212.","....."]`)
	// The size comes from the choices, and the rest from the history.
	// The unfinished game counts once another has begun.
	wantStored(t, dir, "--plain --game 7", "mark 1 1\nstatistics\n", "(repeat)", "5×5/4 Played 2 Won 1 (50%)", "Best time 0:01.8")
}

func TestAFolderOfTheSecondReleaseOpensWhole(t *testing.T) {
	dir := copyOf(t, "stored2")
	for args, wants := range map[string][]string{
		"Mines scores --json":    {`"name":"Zoë","score":71,"seconds":0.016,"game":9`},
		"Sudoku scores --json":   {`"name":"Ada","score":56,"seconds":0.223,"game":2`, `"setting":{"level":"hard"}`},
		"Nonogram scores --json": {`"name":"Ada","score":56,"seconds":0.562,"game":3`},

		"Sudoku --json --load Sudoku/Replays/gccf43ee377b6fd37.txt":        {`"state":"SOLVED","board":["872915643","564823719"`},
		"Sudoku --json --load Sudoku/Unfinished/g289904f5514447ae.txt":     {`"board":[".9...24..",`, `"notes":[["4","","","",`},
		"Nonogram --json --load Nonogram/Replays/ga7090851eb87c467.txt":    {`"state":"SOLVED","board":["####xx###x","#####x#xxx"`},
		"Nonogram --json --load Nonogram/Unfinished/gc6ec38788c8f6cc8.txt": {`"board":["###.......",`, `"rows":[["1","1","3"],["1","2"],`},
		"2048 --json --load 2048/Unfinished/g094e52aa91db91ab.txt":         {`"board":["..21","....",".1..","...1"]`},
	} {
		wantFrom(t, dir, args, "", wants...)
	}
	wantStored(t, dir, "--plain", "my mistakes\n", "My Mistakes")
	if out := runIn(t, dir, "Sudoku scores --json", ""); strings.Contains(out, "other_rules") {
		t.Errorf("a score of a built-in game has left its table: %s", out)
	}
}

func TestASudokuOfTheSecondReleaseKeepsItsRulesItsTableAndItsHistory(t *testing.T) {
	dir := copyOf(t, "stored2")
	// The 4 that clashed wiped both notes then, and the last move wrote one again.
	wantFrom(t, dir, "Sudoku --json --load Sudoku/Unfinished/g289904f5514447ae.txt", "", `"notes":[["4","","","","",`, `"Moves":5`)
	wantFrom(t, dir, "Sudoku scores", "", "Level: old hard")
	wantFrom(t, dir, "Sudoku scores --json --level old-hard", "", `"name":"Ada"`)
	if out := runIn(t, dir, "Sudoku scores --json --level hard", ""); out != "" {
		t.Errorf("a score of the old hard is in the table of the new: %s", out)
	}
	wantFrom(t, dir, "Sudoku --plain --level old-hard --game 2", "", "(repeat)")
	wantFrom(t, dir, "Sudoku --json --load Sudoku/Replays/gccf43ee377b6fd37.txt", "new game\nsave game next.txt\n")
	if saved, err := os.ReadFile(filepath.Join(dir, "next.txt")); !bytes.Contains(saved, []byte("option level: hard-2")) {
		t.Errorf("the game after one of the old hard is %s%v", saved, err)
	}
	wantFrom(t, dir, "Nonogram --plain --game 3", "", "(repeat)")
}

func TestAStoredScoreIsStillKnownByItsGame(t *testing.T) {
	dir := storedFolder(t)
	editStored(t, dir, storedWin, "scored: SOLVED 21", "")
	wantStored(t, dir, "--json --load edited.txt", "save score Ann\n", "already saved")
}

func TestAFaultInAStoredBoardIsNotBlamedOnTheFilesOwnLine(t *testing.T) {
	dir := storedFolder(t)
	editStored(t, dir, storedWin, "number: 7", "number: 0\nboard: *..\nboard: .x.")
	wantStored(t, dir, "--json", "load game edited.txt\n", "edited.txt: board line 2: square 2 is 'x'")
}
