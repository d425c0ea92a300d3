package main

import (
	"path/filepath"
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
		name := filepath.Base(filepath.Dir(script))
		t.Run(name, func(t *testing.T) {
			if said, err := command(t, "gridgame", "test", name, "--dir", folder).CombinedOutput(); err != nil {
				t.Errorf("%v\n%s", err, said)
			}
		})
	}
}
