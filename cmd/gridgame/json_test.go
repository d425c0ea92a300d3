package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"testing"
)

// A bot sends a line only once it has read the answer to the last. If the program
// held back its output or read ahead, both would wait until the timeout.
func TestABotPlaysByFollowingHints(t *testing.T) {
	program := command(t, "gridgame", "Mines", "--json", "--dir", t.TempDir(),
		"--game", "7", "--board-size", "intermediate", "--guessing", "never")
	in, inErr := program.StdinPipe()
	out, outErr := program.StdoutPipe()
	if err := program.Start(); err != nil || inErr != nil || outErr != nil {
		t.Fatal(err, inErr, outErr)
	}
	type answer struct{ State, Suggest, Error string }
	lines := bufio.NewScanner(out)
	read := func() (a answer) {
		t.Helper()
		if !lines.Scan() {
			t.Fatal("no answer came")
		}
		if err := json.Unmarshal(lines.Bytes(), &a); err != nil || a.Error != "" {
			t.Fatalf("%s: %v", lines.Bytes(), err)
		}
		return a
	}
	send := func(command string) answer {
		t.Helper()
		if _, err := fmt.Fprintln(in, command); err != nil {
			t.Fatal(err)
		}
		return read()
	}

	game := read()
	for moves := 0; game.State == "PLAYING" && moves < 16*16; moves++ {
		game = send(send("hint").Suggest)
	}
	if game.State != "SOLVED" {
		t.Errorf("the game is %s, want SOLVED", game.State)
	}
	if _, err := fmt.Fprintln(in, "quit"); err != nil || lines.Scan() {
		t.Errorf("quit was answered with %q, %v", lines.Text(), err)
	}
	if err := program.Wait(); err != nil {
		t.Error(err)
	}
}
