package learning

import (
	"encoding/json"
	"strings"
	"time"

	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/text"
)

// event is what happened to an entry.
type event string

const (
	counted event = "counted"
	// A mistake is made in a game, and later solved or missed as a puzzle.
	made   event = "made"
	solved event = "solved"
	missed event = "missed"
)

// change is a step from one state of an entry to the next. The file gets steps and not totals,
// so that those of two copies of the program add up.
type change struct {
	Key
	Event event
	// Right, Missed and Took are what is counted.
	Right  int           `json:",omitzero"`
	Missed int           `json:",omitzero"`
	Took   time.Duration `json:",omitzero"`
	// At is when a mistake was made or tried, and Game is the saved game that leads up to it.
	At   time.Time `json:",omitzero"`
	Game string    `json:",omitzero"`
}

// apply changes an entry. Each time running that a puzzle is solved, it stays away about three
// times as long.
func (c change) apply(e *Entry) {
	const day, afterAMiss = 24 * time.Hour, 10 * time.Minute
	rests := []time.Duration{day, 3 * day, 9 * day, 30 * day, 90 * day, 365 * day}
	switch c.Event {
	case counted:
		e.Right, e.Missed, e.Took = e.Right+c.Right, e.Missed+c.Missed, e.Took+c.Took
	case made:
		e.Right, e.Missed, e.Due = 0, e.Missed+1, c.At
	case solved:
		e.Right, e.Due = e.Right+1, c.At.Add(rests[min(max(e.Right, 0), len(rests)-1)])
	case missed:
		e.Right, e.Missed, e.Due = 0, e.Missed+1, c.At.Add(afterAMiss)
	}
}

var changesFormat = store.Format{Kind: "learning changes", Version: 1}

// Unsaved returns the changes that have yet to be written, one JSON object a line.
func (b *Book) Unsaved() string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	var out strings.Builder
	out.WriteString(changesFormat.Header())
	for _, c := range b.pending {
		_ = text.WriteJSON(&out, c) // Plain data in memory cannot fail.
	}
	return out.String()
}

// Adopt makes the changes that Unsaved returned in another run.
func (b *Book) Adopt(unsaved string) error {
	if err := changesFormat.Check(unsaved); err != nil {
		return err
	}
	var changes []change
	for _, line := range text.Lines(unsaved) {
		var c change
		err := json.Unmarshal([]byte(line), &c)
		if err == nil && c.Kind == Mistake {
			c.Name, err = record.ParseID(c.Name)
		}
		if err != nil {
			return err
		}
		changes = append(changes, c)
	}
	for _, c := range changes {
		b.change(c)
	}
	return nil
}
