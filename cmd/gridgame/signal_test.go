//go:build unix

package main

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"testing"
)

// A program that plays for another saves what it has, and then dies of the signal as it
// would have without.
func TestASignalEndsJSONModeOnceAllIsSaved(t *testing.T) {
	signals := []os.Signal{syscall.SIGHUP, syscall.SIGTERM, syscall.SIGINT}
	// A program inherits the signals that its parent ignores, as under nohup, but not those that
	// its parent catches.
	caught := make(chan os.Signal, 1)
	signal.Notify(caught, signals...)
	defer signal.Stop(caught)
	for _, sent := range signals {
		dir := t.TempDir()
		program := command(t, "gridgame", "Mines", "--json", "--dir", dir, "--game", "7")
		in, inErr := program.StdinPipe()
		out, outErr := program.StdoutPipe()
		if err := errors.Join(inErr, outErr, program.Start()); err != nil {
			t.Fatal(err)
		}
		_, err := io.WriteString(in, "open 4 4\n")
		answers := bufio.NewScanner(out)
		if err != nil || !answers.Scan() || !answers.Scan() || program.Process.Signal(sent) != nil {
			t.Fatal("the program does not answer: ", err)
		}
		_ = program.Wait() // The status is checked below.
		history, err := os.ReadFile(filepath.Join(dir, "Mines", "History.txt"))
		if status := program.ProcessState.Sys().(syscall.WaitStatus); status.Signal() != sent || !bytes.Contains(history, []byte("PLAYING")) {
			t.Errorf("%v: the program ended by %v, with the history %q, %v", sent, program.ProcessState, history, err)
		}
	}
}
