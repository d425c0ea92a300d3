package slot

import (
	"slices"
	"strings"

	"example.com/gridgame/framework/internal/keep/resources"
)

// Pending is where changes to one kind of stored file wait while that file cannot be written.
type Pending struct {
	place Place
	kind  string
}

// PendingIn returns where a resource folder's changes of a kind wait, such as "history".
func PendingIn(folder resources.Folder, kind string) Pending {
	return Pending{place: In(folder, "Pending"), kind: kind + "-"}
}

// New returns a slot for the changes of this run.
func (p Pending) New() *Slot { return p.place.New(p.kind) }

// Slots returns the changes of other runs, the oldest first.
func (p Pending) Slots() []*Slot {
	slots := slices.DeleteFunc(p.place.Slots(), func(s *Slot) bool { return !strings.HasPrefix(s.name, p.kind) })
	slices.Reverse(slots)
	return slots
}
