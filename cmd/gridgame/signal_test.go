//go:build unix

package main

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

// A program that plays for another saves what it has, and then dies of the signal as it
// would have without.
func TestASignalEndsJSONModeOnceAllIsSaved(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGHUP, syscall.SIGTERM, syscall.SIGINT} {
		dir := t.TempDir()
		program := exec.CommandContext(t.Context(), "gridgame", "Mines", "--json", "--dir", dir, "--game", "7")
		in, inErr := program.StdinPipe()
		out, outErr := program.StdoutPipe()
		if err := errors.Join(inErr, outErr, program.Start()); err != nil {
			t.Fatal(err)
		}
		_, err := io.WriteString(in, "open 4 4\n")
		answers := bufio.NewScanner(out)
		if err != nil || !answers.Scan() || !answers.Scan() || program.Process.Signal(signal) != nil {
			t.Fatal("the program does not answer: ", err)
		}
		_ = program.Wait() // The status is checked below.
		history, err := os.ReadFile(filepath.Join(dir, "Mines", "History.txt"))
		if status := program.ProcessState.Sys().(syscall.WaitStatus); status.Signal() != signal || !bytes.Contains(history, []byte("PLAYING")) {
			t.Errorf("%v: the program ended by %v, with the history %q, %v", signal, program.ProcessState, history, err)
		}
	}
}
