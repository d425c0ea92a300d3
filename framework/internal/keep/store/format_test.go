package store

import (
	"errors"
	"testing"
)

func TestFormatLine(t *testing.T) {
	f := Format{Kind: "saved game", Version: 2}
	for _, c := range []struct {
		file         string
		names, newer bool
	}{
		{f.Header(), true, false},
		{"# GridGame saved game, format 1", true, false},
		{"; mine\n  #GRIDGAME  Saved  Game, FORMAT 3\n", true, true},
		{"\"# GridGame saved game, format 3\"\t\t\n", true, true},
		{"# GridGame saved game\t format 3\n", true, true},
		{"# GridGame saved game, format 99999999999999999999\n", true, true},
		{"# GridGame scores, format 3\n", false, false},
		{"1# GridGame saved game, format 3\t12.000\n", false, false},
		{"", false, false},
	} {
		if names, err := f.Names(c.file), f.Check(c.file); names != c.names || errors.Is(err, ErrNewer) != c.newer {
			t.Errorf("%q: names it %v, and %v", c.file, names, err)
		}
	}
}
