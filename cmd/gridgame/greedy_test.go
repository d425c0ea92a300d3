//go:build linux && !race

package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"github.com/rogpeppe/go-internal/txtar"
)

// playCapped plays a script in the real program, with the address space capped at 4 GB. It returns
// what the program wrote, and fails the test if the program ended in any way but its own.
func playCapped(t testing.TB, source, input string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{"Greedy/game.star": {Data: []byte(source)}}); err != nil {
		t.Fatal(err)
	}
	program := command(t, "sh", "-c", `ulimit -v 4194304 && exec gridgame Greedy --plain --dir "$0"`, dir)
	program.Stdin = strings.NewReader(input)
	output, err := program.CombinedOutput()
	if !program.ProcessState.Exited() || strings.Contains(string(output), "goroutine ") {
		t.Fatalf("the program ended with %v:\n%.2000s", err, output)
	}
	return string(output)
}

func greedyScripts(t testing.TB) []txtar.File {
	archive, err := txtar.ParseFile(filepath.FromSlash("../../framework/internal/script/testdata/greedy.txtar"))
	if err != nil {
		t.Fatal(err)
	}
	return archive.Files
}

func wantRefusal(t testing.TB, source string) {
	t.Helper()
	place := fmt.Sprintf("game.star:%d)", strings.Count(source, "\n"))
	if output := playCapped(t, source, ""); !strings.Contains(output, place) {
		t.Errorf("the output lacks %q:\n%.2000s", place, output)
	}
}

// One script of each kind is tried here, and all of them in BenchmarkGreedyScript.
func TestNoScriptEndsTheProgram(t *testing.T) {
	for _, file := range greedyScripts(t) {
		if slices.Contains([]string{"replace", "join", "percent", "str", "plus", "rsplit", "hash-deep", "empty-dicts", "recursion-nested", "endless"}, file.Name) {
			t.Run(file.Name, func(t *testing.T) { wantRefusal(t, string(file.Data)) })
		}
	}
	t.Run("closure", func(t *testing.T) {
		wantRefusal(t, "def outer():\n    def count(n):\n        return 0 if n == 0 else count(n - 1)\n    return count\n\nCOUNT = outer()\n")
	})
}

// BenchmarkGreedyScript measures how long the real program takes to refuse each script.
func BenchmarkGreedyScript(b *testing.B) {
	for _, file := range greedyScripts(b) {
		b.Run(file.Name, func(b *testing.B) {
			for b.Loop() {
				wantRefusal(b, string(file.Data))
			}
		})
	}
}

func TestAStateThatPilesUpDoesNotEndTheProgram(t *testing.T) {
	const source = `verbs = [verb("pop", clicks = "left")]
def deal(setup): return []
def size(g): return 1, 1
def cell(g, row, col): return "o"
def state(g): return "PLAYING"
def play(g, move): g.append("x" * 50000000)
`
	if output := playCapped(t, source, strings.Repeat("pop 1 1\n", 100)); !strings.Contains(output, "more than 256 MB") || !strings.Contains(output, "game.star:6") {
		t.Errorf("the output lacks the refusal:\n%.2000s", output)
	}
}

// The program is held up for longer than a call was once allowed to take, as a laptop's lid does.
func TestAGameDealsAcrossAStop(t *testing.T) {
	dir := t.TempDir()
	source := `verbs = [verb("pop", clicks = "left")]
def deal(setup):
    print("dealing")
    return [n for n in range(5000000) if n == 7]
def size(g): return 1, 1
def cell(g, row, col): return str(g[0])
def state(g): return "PLAYING"
def play(g, move): pass
`
	if err := os.CopyFS(dir, fstest.MapFS{"Slow/game.star": {Data: []byte(source)}}); err != nil {
		t.Fatal(err)
	}
	program := command(t, "gridgame", "Slow", "--json", "--dir", dir)
	var board strings.Builder
	program.Stdout = &board
	pipe, pipeErr := program.StderrPipe()
	if err := errors.Join(pipeErr, program.Start()); err != nil {
		t.Fatal(err)
	}
	printed := bufio.NewReader(pipe)
	_, err := printed.ReadString('\n')
	err = errors.Join(err, program.Process.Signal(syscall.SIGSTOP))
	time.Sleep(3500 * time.Millisecond)
	err = errors.Join(err, program.Process.Signal(syscall.SIGCONT))
	rest, _ := io.ReadAll(printed)
	if err := errors.Join(err, program.Wait()); err != nil || !strings.Contains(board.String(), `["7"]`) {
		t.Errorf("the program ended with %v, and wrote %s%s", err, &board, rest)
	}
}
