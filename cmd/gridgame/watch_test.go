package main

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestWatchFollowsEveryFileOfAGameByItsPath(t *testing.T) {
	folder := t.TempDir()
	save := func(name, content string) {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	save("word.txt", "first")
	save("word.star", `WORD = read("word.txt")`)
	save("game.star", `load("word.star", "WORD")
verbs = [verb("pass", clicks = "left")]
def deal(setup): return []
def size(g): return 1, 1
def cell(g, row, col): return "."
def play(g, move): pass
def state(g): return "PLAYING"
def status(g): return {"Word": WORD}
`)
	program := command(t, "gridgame", folder, "--watch", "--json", "--dir", t.TempDir())
	in, inErr := program.StdinPipe()
	out, outErr := program.StdoutPipe()
	program.Stderr = program.Stdout
	if err := program.Start(); err != nil || inErr != nil || outErr != nil {
		t.Fatal(err, inErr, outErr)
	}
	lines := bufio.NewScanner(out)
	await := func(text string) {
		t.Helper()
		for lines.Scan() { // The program is killed once patience runs out.
			if strings.Contains(lines.Text(), text) {
				_, _ = fmt.Fprintln(in, "pass 1 1")
				return
			}
			time.Sleep(20 * time.Millisecond)
			_, _ = fmt.Fprintln(in, "pass 1 1")
		}
		t.Fatalf("%q never came", text)
	}

	await(`"Word":"first"`)
	save("word.txt", "second")
	for !strings.HasPrefix(lines.Text(), "Reloaded the script") {
		if !lines.Scan() {
			t.Fatal("nothing told of the reload")
		}
	}
	_, _ = fmt.Fprintln(in, "pass 1 1")
	await(`"Word":"second"`)
	save("word.star", `WORD = read("missing.txt")`)
	await("no such file")
	save("missing.txt", "third")
	await(`"Word":"third"`)
	_ = in.Close()
	if err := program.Wait(); err != nil {
		t.Error(err)
	}
}
