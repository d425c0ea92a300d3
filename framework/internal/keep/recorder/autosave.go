package recorder

import (
	"context"
	"sync"
	"time"

	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/unfinished"
	"example.com/gridgame/framework/internal/messages"
)

// autosave keeps the game in progress in a file of its own.
type autosave struct {
	writer
	folder resources.Folder
	// slot belongs to the writer.
	slot *unfinished.Slot

	wishes sync.Mutex
	// next is nil to remove the file.
	next *record.Record
	// opened are games whose files from an earlier run are to be taken over.
	opened []record.Record
}

func newAutosave(folder resources.Folder, changed func()) *autosave {
	a := &autosave{folder: folder, slot: unfinished.NewSlot(folder)}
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

// takeOver saves an opened game in the file that an earlier run left of it, if that holds
// no other move. The game would else be on offer again after it is over.
func (a *autosave) takeOver(r record.Record) {
	a.wishes.Lock()
	defer a.wishes.Unlock()
	a.opened = append(a.opened, r)
}

func (a *autosave) writeNext(context.Context) error {
	a.wishes.Lock()
	next, opened := a.next, a.opened
	a.opened = nil
	a.wishes.Unlock()
	for _, r := range opened {
		if slot, _ := unfinished.Find(a.folder, nil, r.Continues); slot != nil {
			a.slot.Remove()
			a.slot = slot
		}
	}
	if next == nil {
		a.slot.Remove()
	} else if err := a.slot.Write(*next); err != nil {
		return messages.New("unsaved.game").Because(err)
	}
	return nil
}
