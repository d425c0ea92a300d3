package solver

import (
	"slices"
	"testing"
)

// splitParts returns the parts of a position, not yet counted.
func splitParts(t *testing.T, p Position) (*workspace, []*part) {
	t.Helper()
	tr := tracker(t, p)
	w := tr.workspace
	w.budget = budget{ctx: t.Context(), limit: maxSteps}
	_, rules := tr.undecided(w)
	parts, _ := w.split(rules, nil)
	return w, parts
}

func TestSplitFindsPartsAndTheirBoxes(t *testing.T) {
	_, parts := splitParts(t, position(4,
		"12....1",
		"......."))
	var got [][]int
	for _, p := range parts {
		for _, b := range p.rules[len(p.rules)-1].boxes {
			got = append(got, b.squares)
		}
	}
	if want := [][]int{{7, 8}, {2, 9}, {5, 12, 13}}; len(parts) != 2 || !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %d parts with the boxes %v, want 2 with %v", len(parts), got, want)
	}
}
