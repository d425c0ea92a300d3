package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A script with no test.star fails too.
func TestEveryScriptPassesItsOwnTests(t *testing.T) {
	const folder = "../../plugins/scripts"
	scripts, err := filepath.Glob(folder + "/*/game.star")
	if err != nil || len(scripts) == 0 {
		t.Fatal("found no script:", err)
	}
	for _, script := range scripts {
		t.Run(filepath.Base(filepath.Dir(script)), func(t *testing.T) {
			if said, err := command(t, "gridgame", "test", script).CombinedOutput(); err != nil {
				t.Errorf("%v\n%s", err, said)
			}
		})
	}
}

func TestSokobanIsAnExampleThatKeepsTheContract(t *testing.T) {
	if said, err := command(t, "gridgame", "check", "../../plugins/scripts/Sokoban").CombinedOutput(); err != nil || strings.Contains(string(said), "never used") {
		t.Errorf("%v\n%s", err, said)
	}
	if listed, err := command(t, "gridgame", "--list", "--dir", t.TempDir()).Output(); err != nil || strings.Contains(string(listed), "Sokoban") {
		t.Errorf("the games are\n%s%v", listed, err)
	}
}

func TestSokobanOpensAPackAndRefusesInThePlayersLanguage(t *testing.T) {
	dir := t.TempDir()
	pack := filepath.Join(dir, "pack.txt")
	if err := os.WriteFile(pack, []byte("; 1\r\n\r\n#####\r\n#@$.#\r\n#####\r\n\r\n; 2\r\n#@$$.#\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	program := command(t, "gridgame", "../../plugins/scripts/Sokoban", "--load", pack, "--plain", "--language", "de", "--dir", dir)
	program.Stdin = strings.NewReader("select game 2\n")
	said, err := program.CombinedOutput()
	for _, want := range []string{"geladenes Level 1", "pack.txt, Zeile 8: erwartet werden so viele Kisten"} {
		if err != nil || !strings.Contains(string(said), want) {
			t.Errorf("%v, and no %q in\n%s", err, want, said)
		}
	}
}
