package recorder

import (
	"cmp"
	"context"
	"sync"
	"time"

	"example.com/gridgame/framework/internal/keep/earlier"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/slot"
	"example.com/gridgame/framework/internal/keep/unfinished"
	"example.com/gridgame/framework/internal/messages"
)

// autosave writes the game in progress, and the earlier games. One writer serves both, so that a
// game is among the earlier ones before its file as the game in progress is replaced.
type autosave struct {
	writer
	folder  resources.Folder
	earlier *earlier.Games
	// slot belongs to the writer.
	slot *slot.Slot

	wishes sync.Mutex
	// next is the game in progress, or nil to remove its file.
	next *record.Record
	// opened are games whose files from an earlier run are to be taken over.
	opened []record.Record
	// discarded are files to remove once their games are among the earlier ones.
	discarded []*slot.Slot
}

func newAutosave(folder resources.Folder, games *earlier.Games, changed func()) *autosave {
	a := &autosave{folder: folder, earlier: games, slot: unfinished.NewSlot(folder)}
	// The delay leaves the cores to the frame that shows the move.
	a.writer = writer{write: a.writeNext, changed: changed, delay: 40 * time.Millisecond}
	return a
}

// keep stores a game, in place of any that has yet to be written, or none for nil.
func (a *autosave) keep(r *record.Record) {
	a.wishes.Lock()
	idle := r == nil && a.next == nil && len(a.opened) == 0
	a.next = r
	a.wishes.Unlock()
	if !idle {
		a.request()
	}
}

// putAside adds a game to the earlier ones.
func (a *autosave) putAside(r record.Record) {
	a.earlier.Add(r)
	a.request()
}

// discard moves an unfinished game of an earlier run to the earlier games.
func (a *autosave) discard(r record.Record, file *slot.Slot) {
	a.earlier.Add(r)
	a.wishes.Lock()
	a.discarded = append(a.discarded, file)
	a.wishes.Unlock()
	a.request()
}

// takeOver saves an opened game in the file that an earlier run left of it, if that holds
// no other move. The game would else be on offer again after it is over.
func (a *autosave) takeOver(r record.Record) {
	a.wishes.Lock()
	defer a.wishes.Unlock()
	a.opened = append(a.opened, r)
}

func (a *autosave) writeNext(context.Context) error {
	a.wishes.Lock()
	next, opened, discarded := a.next, a.opened, a.discarded
	a.opened, a.discarded = nil, nil
	a.wishes.Unlock()

	asideErr := a.earlier.Flush()
	for _, file := range discarded {
		if asideErr == nil {
			file.Remove()
		}
		file.Release()
	}
	if err := cmp.Or(a.writeGame(next, opened), asideErr); err != nil {
		return messages.New("unsaved.game").Because(err)
	}
	if next != nil && len(opened) > 0 {
		a.earlier.Forget(*next)
	}
	return nil
}

func (a *autosave) writeGame(game *record.Record, opened []record.Record) error {
	for _, r := range opened {
		if left, _ := unfinished.Find(a.folder, nil, r.Continues); left != nil {
			a.slot.Remove()
			a.slot = left
		}
	}
	if game == nil {
		a.slot.Remove()
		return nil
	}
	return a.slot.Write(game.Encode())
}
