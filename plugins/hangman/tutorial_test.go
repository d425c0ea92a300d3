package hangman

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

const repository = "../.."

func read(t *testing.T, path string) string {
	t.Helper()
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(file), "\r\n", "\n")
}

// taught returns the tutorial's code for a file: the blocks that name it, with an
// empty line between them.
func taught(t *testing.T, name string) string {
	t.Helper()
	tutorial := read(t, filepath.Join(repository, "docs", "writing-a-game.md"))
	var blocks []string
	for _, match := range regexp.MustCompile("(?s)```go "+regexp.QuoteMeta(name)+"\n(.*?)```").FindAllStringSubmatch(tutorial, -1) {
		blocks = append(blocks, match[1])
	}
	if len(blocks) == 0 {
		t.Fatalf("the tutorial has no code for %s", name)
	}
	return strings.Join(blocks, "\n")
}

func TestTheTutorialIsThePlugin(t *testing.T) {
	code, tutorial := strings.Split(read(t, "hangman.go"), "\n"), strings.Split(taught(t, "hangman/hangman.go"), "\n")
	for i := range min(len(code), len(tutorial)) {
		if code[i] != tutorial[i] {
			t.Fatalf("hangman.go:%d is %q, but the tutorial has %q", i+1, code[i], tutorial[i])
		}
	}
	if len(code) != len(tutorial) {
		t.Errorf("hangman.go has %d lines, but the tutorial has %d", len(code)-1, len(tutorial)-1)
	}
	if !strings.Contains(read(t, "hangman_test.go"), taught(t, "hangman/hangman_test.go")) {
		t.Error("the tutorial's test is not in hangman_test.go")
	}
}

func TestTheTutorialIsShort(t *testing.T) {
	for name, most := range map[string]int{"hangman/hangman.go": 160, "main.go": 10} {
		if lines := strings.Count(taught(t, name), "\n"); lines > most {
			t.Errorf("%s has %d lines, want at most %d", name, lines, most)
		}
	}
}

// run runs a program in a folder, with no C compiler. Go may still fetch a module:
// an outside build reads some that a build of this repository does not.
func run(t *testing.T, dir, input, program string, args ...string) string {
	t.Helper()
	var messages strings.Builder
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Stdin, cmd.Stderr = dir, strings.NewReader(input), &messages
	cmd.Env = append(cmd.Environ(), "CGO_ENABLED=0", "GOFLAGS=-mod=mod -buildvcs=false", "GOWORK=off", "LC_ALL=C")
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, &messages)
	}
	return string(output)
}

// buildOutside follows the tutorial in a module outside the repository, adds a
// game with no buttons and no resources, and returns the program.
func buildOutside(t *testing.T) string {
	t.Helper()
	checkout, err := filepath.Abs(repository)
	if err != nil {
		t.Fatal(err)
	}
	module := t.TempDir()
	if err := os.CopyFS(filepath.Join(module, "hangman"), resources); err != nil {
		t.Fatal(err)
	}
	for name, content := range map[string]string{
		"main.go":            taught(t, "main.go"),
		"hangman/hangman.go": taught(t, "hangman/hangman.go"),
		"hangman/words.txt":  wordList,
		"bubbles.go":         read(t, "testdata/bubbles.go"),
		"go.sum":             read(t, filepath.Join(checkout, "go.sum")),
	} {
		if err := os.WriteFile(filepath.Join(module, name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	program := filepath.Join(module, "mygames.exe")
	run(t, module, "", "go", "mod", "init", "example.com/mygames")
	run(t, module, "", "go", "mod", "edit", "-replace", "example.com/gridgame="+checkout)
	run(t, module, "", "go", "build", "-o", program)
	return program
}

// exchange is a command of JSON mode, and the top row and the state after it.
type exchange struct{ command, row, state string }

func play(t *testing.T, program, dir, game string, exchanges ...exchange) {
	t.Helper()
	var input strings.Builder
	for _, e := range exchanges {
		input.WriteString(e.command + "\n")
	}
	output := run(t, dir, input.String(), program, game, "--json", "--game", "3", "--dir", dir)
	replies := strings.Split(strings.TrimSpace(output), "\n")[1:]
	if len(replies) != len(exchanges) {
		t.Fatalf("%d commands gave:\n%s", len(exchanges), output)
	}
	for i, e := range exchanges {
		var reply struct {
			Board        []string
			State, Error string
		}
		if err := json.Unmarshal([]byte(replies[i]), &reply); err != nil {
			t.Fatal(err)
		}
		if reply.Error != "" || reply.Board[0] != e.row || reply.State != e.state {
			t.Errorf("%s gave %s, want %q and %s", e.command, replies[i], e.row, e.state)
		}
	}
}

func TestAnOutsideModuleGetsUndoAndScores(t *testing.T) {
	program, dir := buildOutside(t), t.TempDir()
	play(t, program, dir, "Hangman", exchange{"pick 3 5", " _EE_E__ ", "PLAYING"})
	play(t, program, dir, "Bubbles",
		exchange{"pop 1 1", ".o", "PLAYING"},
		exchange{"undo", "oo", "PLAYING"},
		exchange{"pop 1 2", "o.", "PLAYING"},
		exchange{"pop 1 1", "..", "SOLVED"},
		exchange{"save score Ada", "..", "SOLVED"})

	type score struct {
		Name        string
		Score, Game int
		Aided       bool
	}
	var got score
	if err := json.Unmarshal([]byte(run(t, dir, "", program, "Bubbles", "scores", "--json", "--dir", dir)), &got); err != nil {
		t.Fatal(err)
	}
	if want := (score{Name: "Ada", Score: 2, Game: 3, Aided: true}); got != want {
		t.Errorf("the saved score is %+v, want %+v", got, want)
	}
}
