package learning

import (
	"cmp"
	"slices"
	"time"

	"example.com/gridgame/framework/internal/keep/record"
)

// Keep stores the position at the end of a game as a puzzle that is due.
func (b *Book) Keep(game record.Record, now time.Time) {
	untimed := game
	untimed.Log = slices.Clone(game.Log)
	for i := range untimed.Log {
		untimed.Log[i].At = 0
	}
	b.change(change{Key: Key{Mistake, record.Digest(untimed.Content())}, game: &game, apply: func(e *Entry) { e.Right, e.Missed, e.Due = 0, e.Missed+1, now }})
}

// Tried notes how a puzzle went. Each time running that it is solved, it stays away about three
// times as long.
func (b *Book) Tried(name string, solved bool, now time.Time) {
	const day, afterAMiss = 24 * time.Hour, 10 * time.Minute
	rests := []time.Duration{day, 3 * day, 9 * day, 30 * day, 90 * day, 365 * day}
	b.change(change{Key: Key{Mistake, name}, apply: func(e *Entry) {
		if solved {
			e.Right, e.Due = e.Right+1, now.Add(rests[min(e.Right, len(rests)-1)])
		} else {
			e.Right, e.Missed, e.Due = 0, e.Missed+1, now.Add(afterAMiss)
		}
	}})
}

// Mistakes returns the puzzles, the one that is due first first.
func (b *Book) Mistakes() (all []Entry) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for _, e := range b.entries {
		if e.Kind == Mistake {
			all = append(all, e)
		}
	}
	slices.SortFunc(all, func(a, b Entry) int { return cmp.Or(a.Due.Compare(b.Due), cmp.Compare(a.Name, b.Name)) })
	return all
}

// Game returns the game that leads to a puzzle.
func (b *Book) Game(name string) (record.Record, error) {
	b.mutex.Lock()
	pending := b.pending
	b.mutex.Unlock()
	for _, c := range pending {
		if c.Name == name && c.game != nil {
			return *c.game, nil
		}
	}
	return record.Load(b.gamePath(name))
}
