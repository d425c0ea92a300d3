package recorder

import (
	"context"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/history"
	"example.com/gridgame/framework/internal/keep/learning"
	"example.com/gridgame/framework/internal/keep/unfinished"
	"example.com/gridgame/framework/internal/messages"
)

// closingPatience is how long the program's end waits for another copy's lock.
const closingPatience = 3 * time.Second

// Disk is the files that are written beside the game. Each has a writer of its own, so
// that one which is stuck holds up no other. Any goroutine may use it.
type Disk struct {
	// History and Learning answer from memory. Learning is empty for a game with no course.
	History      *history.History
	Learning     *learning.Book
	rows, learnt *writer
	autosave     *autosave
	// choices are the game's, and settings those for every game.
	choices, settings *choices
}

func newDisk(c Config) *Disk {
	d := &Disk{History: history.Open(c.Folder, c.Notice), autosave: newAutosave(c.Folder, c.Changed), choices: newChoices(c.Catalog, c.Folder, c.Changed)}
	d.settings = newChoices(c.Settings.Catalog, c.Settings.Folder, c.Changed)
	d.rows = &writer{changed: c.Changed, write: func(ctx context.Context) error {
		if err := d.History.Flush(ctx); err != nil {
			return messages.New("unsaved.statistics").Because(err)
		}
		return nil
	}}
	d.Learning = &learning.Book{}
	if course := c.Plugin.Course; len(course.Lessons)+len(course.Drills) > 0 {
		var damage []error
		d.Learning, damage = learning.Open(c.Folder)
		for _, err := range damage {
			c.Notice(err)
		}
	}
	d.learnt = &writer{changed: c.Changed, write: func(ctx context.Context) error {
		if err := d.Learning.Flush(ctx); err != nil {
			return messages.New("unsaved.learning").Because(err)
		}
		return nil
	}}
	return d
}

// Learn changes what the player has learnt, and stores that.
func (d *Disk) Learn(change func(*learning.Book)) {
	change(d.Learning)
	d.learnt.request()
}

func (d *Disk) writers() []*writer {
	return []*writer{&d.autosave.writer, d.rows, d.learnt, &d.choices.writer, &d.settings.writer}
}

// Remember stores choices for the next run.
func (d *Disk) Remember(chosen framework.Options) { d.choices.remember(chosen) }

// RememberSettings stores settings for the next run of any game.
func (d *Disk) RememberSettings(chosen framework.Options) { d.settings.remember(chosen) }

// Resumable returns the IDs of the games that are kept for later, or that a copy of the program plays.
func (d *Disk) Resumable() []string {
	_ = d.autosave.flush(lockPatience) // A game that was just given up may still have its file.
	return unfinished.IDs(d.autosave.folder)
}

// Outages returns what is not being saved and why, the gravest first.
func (d *Disk) Outages() (outages []error) {
	for _, w := range d.writers() {
		if err := w.failure(); err != nil {
			outages = append(outages, err)
		}
	}
	return outages
}

// Flush tries to write all that is due, and waits for that.
func (d *Disk) Flush() {
	for _, w := range d.writers() {
		_ = w.flush(lockPatience) // The outage holds the error.
	}
}

// close returns once everything is written, or with what could not be.
func (d *Disk) close() (lost []error) {
	for _, w := range d.writers() {
		if err := w.close(closingPatience); err != nil {
			lost = append(lost, err)
		}
	}
	d.autosave.slot.Release()
	return lost
}
