package solver

import (
	"strings"
	"testing"
)

func TestABorderKeepsFewRulesOpenHoweverLong(t *testing.T) {
	closed := strings.Repeat(".", 300)
	w, parts := splitParts(t, position(200, closed, strings.Repeat("2", 300), closed))
	if err := w.order(parts[0]); err != nil {
		t.Fatal(err)
	}
	for _, r := range parts[0].rules {
		if r.slot >= 3 {
			t.Fatalf("the number on square %d has slot %d, want three slots to do", r.clue, r.slot)
		}
	}
}
