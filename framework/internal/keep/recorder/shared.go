package recorder

import (
	"context"
	"sync/atomic"

	"example.com/gridgame/framework/internal/keep/slot"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/text"
)

// changes are those that have yet to reach a file which all copies of the program share.
type changes interface {
	// Flush writes them. It waits for the file's lock until its context ends.
	Flush(context.Context) error
	// Unsaved returns them as text, and Adopt adds those of such a text.
	Unsaved() string
	Adopt(unsaved string) error
}

// sharedFile writes changes to a shared file. While it cannot, as when another program holds
// the lock, it keeps them in a file of their own, which the next run takes up.
type sharedFile struct {
	writer
	changes changes
	// waiting holds the changes that could not be written, and adopted are the files of
	// earlier runs whose changes are among them. Both belong to the writer.
	waiting *slot.Slot
	adopted []*slot.Slot
	// safe is true while the changes wait in the resource folder itself.
	safe atomic.Bool
}

// newSharedFile takes up what earlier runs could not write. Explain words a failure for the player.
func newSharedFile(c Config, pending slot.Pending, of changes, explain func(error) error) *sharedFile {
	f := &sharedFile{changes: of, waiting: pending.New()}
	f.writer = writer{changed: c.Changed, write: func(ctx context.Context) error {
		if err := f.writeChanges(ctx); err != nil {
			return explain(err)
		}
		return nil
	}}
	for _, left := range pending.Slots() {
		if !left.Take() {
			continue
		}
		if err := f.adopt(left); err != nil {
			c.Notice(store.InFile(left.Path(), err))
			left.Release()
		}
	}
	if len(f.adopted) > 0 {
		f.request()
	}
	return f
}

func (f *sharedFile) adopt(left *slot.Slot) error {
	file, err := left.Read()
	if err != nil {
		return err
	}
	unsaved, err := text.Decode(file)
	if err == nil {
		err = f.changes.Adopt(unsaved)
	}
	if err == nil {
		f.adopted = append(f.adopted, left)
	}
	return err
}

func (f *sharedFile) writeChanges(ctx context.Context) error {
	err := f.changes.Flush(ctx)
	if err == nil {
		f.waiting.Remove()
	} else {
		f.safe.Store(f.waiting.Write([]byte(f.changes.Unsaved())) == nil)
	}
	if err == nil || f.safe.Load() || f.waiting.Rescued() {
		for _, left := range f.adopted {
			left.Remove()
		}
		f.adopted = nil
	}
	return err
}

// release leaves what could not be written for the next run.
func (f *sharedFile) release() {
	for _, s := range append(f.adopted, f.waiting) {
		s.Release()
	}
}
