// Package earlier keeps the last few games that gave way to another, so that the player can
// bring one back, in a later run too.
package earlier

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/slot"
)

// Most is how many games are kept. Those that a program played are counted apart from a
// person's, so that a bot cannot push a person's games out.
const Most = 10

// programMark is in the name of each file that holds a game of a program's.
const programMark = "-program-"

// Games are the earlier games of one resource folder. Any goroutine may use them.
type Games struct {
	place slot.Place
	mark  string

	// flushing is held while files change.
	flushing sync.Mutex
	mutex    sync.Mutex
	// unsaved are the games that are not yet in the resource folder, the oldest first.
	unsaved []game
	// latest is the time in the name of the latest game's file.
	latest int64
	some   bool
}

// game is an earlier game and its file.
type game struct {
	record.Record
	slot *slot.Slot
}

// Open returns the earlier games of a folder, for a person or else for a program to add to.
func Open(folder resources.Folder, person bool) *Games {
	g := &Games{place: slot.In(folder, "Earlier"), mark: programMark}
	if person {
		g.mark = "-"
	}
	g.some = len(g.place.Slots()) > 0
	return g
}

// Empty reports whether there is certainly no game. It does not touch the disk.
func (g *Games) Empty() bool {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	return !g.some
}

// Add keeps a game. It holds for this run, and Flush writes it.
func (g *Games) Add(r record.Record) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	// The names give the order, since a file's own time may be too coarse for that.
	g.latest, g.some = max(time.Now().UnixMicro(), g.latest+1), true
	g.unsaved = append(g.unsaved, game{r, g.place.New(fmt.Sprintf("%017d%s", g.latest, g.mark))})
}

// List returns the games, the latest first. It leaves out each one that a later one, or the game
// in progress, has gone on from.
func (g *Games) List(inProgress record.Record) (list []record.Record) {
	g.flushing.Lock()
	defer g.flushing.Unlock()
	all := g.pending()
	slices.Reverse(all)
	for _, one := range append(all, g.stored()...) {
		if !inProgress.Continues(one.Record) && !continuedIn(list, one.Record) {
			list = append(list, one.Record)
		}
	}
	return list
}

func continuedIn(later []record.Record, r record.Record) bool {
	return slices.ContainsFunc(later, func(other record.Record) bool { return other.Continues(r) })
}

func (g *Games) pending() []game {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	return slices.Clone(g.unsaved)
}

// stored returns the games whose files can be read, the latest first.
func (g *Games) stored() (games []game) {
	for _, s := range g.place.Slots() {
		if r, err := record.Load(s.Path()); err == nil {
			games = append(games, game{r, s})
		}
	}
	slices.SortFunc(games, func(a, b game) int { return strings.Compare(b.slot.Name(), a.slot.Name()) })
	return games
}

// Flush writes the games that were added, and removes those that are no longer wanted.
func (g *Games) Flush() (err error) {
	g.flushing.Lock()
	defer g.flushing.Unlock()
	pending := g.pending()
	if len(pending) == 0 {
		return nil
	}
	for _, one := range pending[max(len(pending)-Most, 0):] {
		if failure := one.slot.Write(one.Encode()); failure != nil {
			err = failure
		}
		one.slot.Release()
	}
	if err != nil {
		return err
	}
	g.mutex.Lock()
	g.unsaved = g.unsaved[len(pending):]
	g.mutex.Unlock()
	g.prune()
	return nil
}

func (g *Games) prune() {
	var kept []record.Record
	for _, one := range g.stored() {
		switch ours := strings.Contains(one.slot.Name(), programMark) == (g.mark == programMark); {
		case !ours:
		case len(kept) < Most && !continuedIn(kept, one.Record):
			kept = append(kept, one.Record)
		case one.slot.Take():
			one.slot.Remove()
		}
	}
}

// Forget removes the earlier states of a game that has been taken up again, and is kept elsewhere.
func (g *Games) Forget(r record.Record) {
	g.flushing.Lock()
	defer g.flushing.Unlock()
	for _, one := range g.stored() {
		if r.Continues(one.Record) && one.slot.Take() {
			one.slot.Remove()
		}
	}
}
