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
	b.change(change{Key: Key{Mistake, record.Digest(untimed.Content())}, Event: made, At: now, Game: string(game.Encode())})
}

// Tried notes how a puzzle went.
func (b *Book) Tried(name string, wasSolved bool, now time.Time) {
	c := change{Key: Key{Mistake, name}, Event: missed, At: now}
	if wasSolved {
		c.Event = solved
	}
	b.change(c)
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
		if c.Name == name && c.Game != "" {
			return record.Decode(c.Game)
		}
	}
	return record.Load(b.gamePath(name))
}
