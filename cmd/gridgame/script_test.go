package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	if strings.Contains(filepath.Base(os.Args[0]), ".test") {
		_ = os.Setenv("LC_ALL", "C") // The tests read English, whatever the developer does.
	}
	testscript.Main(m, map[string]func(){"gridgame": main, "feed": feed})
}

// TestScripts runs testdata/script. A script's environment has no display. Beside
// testscript's own commands there are:
//
//	feed 'LINE; LINE' gridgame ARGS  runs the program with those lines piped in
//	exits N PROGRAM ARGS             runs a program, which must exit with status N
//	join FILE PART...                writes a file that holds other files, one after another
//	zip FILE FOLDER                  writes a zip with a folder at its top
//	[!] line N TEXT...               line N of the output has (or lacks) each text
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Deadline: time.Now().Add(5 * patience),
		Dir:      filepath.Join("testdata", "script"),
		Cmds:     map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "join": join, "line": line, "zip": zipFolder},
		Setup: func(env *testscript.Env) error {
			home := filepath.Join(env.WorkDir, "home")
			env.Setenv("HOME", home)
			env.Setenv("AppData", home)
			env.Setenv("DISPLAY", "")
			env.Setenv("WAYLAND_DISPLAY", "")
			cases, err := filepath.Abs(filepath.Join("testdata", "cases"))
			env.Setenv("CASES", cases)
			return err
		},
	})
}

func feed() {
	in, out, err := os.Pipe()
	if err != nil {
		log.Fatal(err)
	}
	lines := strings.ReplaceAll(os.Args[1], "; ", "\n") + "\n"
	go func() {
		// The program may quit before it has read everything.
		_, _ = out.WriteString(lines)
		_ = out.Close()
	}()
	os.Stdin, os.Args = in, os.Args[2:]
	main()
}

func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits N PROGRAM ARGS")
	}
	status, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

func join(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: join FILE PART...")
	}
	var whole strings.Builder
	for _, part := range args[1:] {
		whole.WriteString(ts.ReadFile(part))
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(whole.String()), 0o600))
}

func zipFolder(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 2 {
		ts.Fatalf("usage: zip FILE FOLDER")
	}
	var content bytes.Buffer
	writer, folder := zip.NewWriter(&content), ts.MkAbs(args[1])
	ts.Check(fs.WalkDir(os.DirFS(filepath.Dir(folder)), filepath.Base(folder), func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		file, err := writer.Create(name)
		if err == nil {
			_, err = io.WriteString(file, ts.ReadFile(filepath.Join(filepath.Dir(folder), name)))
		}
		return err
	}))
	ts.Check(writer.Close())
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), content.Bytes(), 0o600))
}

func line(ts *testscript.TestScript, negated bool, args []string) {
	if len(args) < 2 {
		ts.Fatalf("usage: line N TEXT...")
	}
	lines := strings.Split(strings.TrimSuffix(ts.ReadFile("stdout"), "\n"), "\n")
	n, err := strconv.Atoi(args[0])
	ts.Check(err)
	if n < 1 || n > len(lines) {
		ts.Fatalf("there is no line %d among %d", n, len(lines))
	}
	for _, text := range args[1:] {
		if strings.Contains(lines[n-1], text) == negated {
			ts.Fatalf("line %d is %s\nhas %s: %t", n, lines[n-1], text, negated)
		}
	}
}
