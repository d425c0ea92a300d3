package scene

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

func numbered(labels int) (h Header) {
	for n := range labels {
		h.Labels = append(h.Labels, Label{Text: strconv.Itoa(n + 1)})
	}
	return h
}

func TestALongHeaderShowsThePartThatThePlayerIsLookingAt(t *testing.T) {
	for share, want := range map[float64]string{0: "1 2 3 4 …", 0.5: "… 4 5 6 …", 1: "… 7 8 9 10"} {
		if got := strings.Join(Header{Labels: numbered(10).Part(5, Count, share)}.Texts(), " "); got != want {
			t.Errorf("at %v it shows %q, want %q", share, got, want)
		}
	}
}

func TestEveryLabelComesIntoViewInAnyRoom(t *testing.T) {
	for labels := 1; labels <= 50; labels++ {
		for room := 1; room <= 12; room++ {
			h, seen := numbered(labels), []Label{}
			for step := range 101 {
				part := h.Part(room, Count, float64(step)/100)
				if len(part) > room {
					t.Fatalf("%v do not fit %d", part, room)
				}
				seen = append(seen, part...)
			}
			if missed := slices.IndexFunc(h.Labels, func(l Label) bool { return !slices.Contains(seen, l) }); missed >= 0 {
				t.Fatalf("with room for %d, label %d of %d never shows", room, missed+1, labels)
			}
		}
	}
}
