package recorder

import (
	"context"
	"sync"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/earlier"
	"example.com/gridgame/framework/internal/keep/history"
	"example.com/gridgame/framework/internal/keep/learning"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/slot"
	"example.com/gridgame/framework/internal/keep/unfinished"
	"example.com/gridgame/framework/internal/messages"
)

// Disk is the files that are written while the game goes on. Each has a writer of its own, so
// that one which is stuck holds up no other. Any goroutine may use it.
type Disk struct {
	// History and Learning answer from memory. Learning is empty for a game with no course.
	History  *history.History
	Learning *learning.Book
	Earlier  *earlier.Games

	// choices are the game's options, and settings those for every game.
	choices, settings *options.Choices

	autosave                                             *autosave
	historyFile, learningFile, choicesFile, settingsFile *sharedFile
}

func newDisk(c Config) *Disk {
	d := &Disk{
		History: history.Open(c.Folder, c.Notice), Learning: openLearning(c), Earlier: earlier.Open(c.Folder, c.Autosave),
		choices: c.Catalog.ChoicesIn(c.Folder), settings: c.Settings.Catalog.ChoicesIn(c.Settings.Folder),
	}
	unsavedChoices := func(err error) error { return messages.New("unsaved.choices").Because(err) }
	d.autosave = newAutosave(c.Folder, d.Earlier, c.Changed)
	d.choicesFile = newSharedFile(c, d.choices.Pending(), d.choices, unsavedChoices)
	d.settingsFile = newSharedFile(c, d.settings.Pending(), d.settings, unsavedChoices)
	d.historyFile = newSharedFile(c, slot.PendingIn(c.Folder, "history"), d.History, func(err error) error {
		return messages.New("unsaved.statistics").Because(err)
	})
	d.learningFile = newSharedFile(c, slot.PendingIn(c.Folder, "learning"), d.Learning, func(err error) error {
		return messages.New("unsaved.learning").Because(err)
	})
	return d
}

func openLearning(c Config) *learning.Book {
	book := learning.New(c.Folder)
	if course := c.Plugin.Course; len(course.Lessons)+len(course.Drills) > 0 {
		for _, damage := range book.Read() {
			c.Notice(damage)
		}
	}
	return book
}

// Learn changes what the player has learnt, and stores that.
func (d *Disk) Learn(change func(*learning.Book)) {
	change(d.Learning)
	d.learningFile.request()
}

// Remember stores choices for the next run.
func (d *Disk) Remember(chosen framework.Options) {
	d.choices.Add(chosen)
	d.choicesFile.request()
}

// RememberSettings stores settings for the next run of any game.
func (d *Disk) RememberSettings(chosen framework.Options) {
	d.settings.Add(chosen)
	d.settingsFile.request()
}

// Resumable returns the IDs of the games that are kept for later, or that a copy of the program plays.
func (d *Disk) Resumable() (ids []string) {
	_ = d.autosave.flush() // A game that was just given up may still have its file.
	for _, game := range unfinished.All(d.autosave.folder) {
		ids = append(ids, game.ID)
	}
	return ids
}

// HistoryRows returns every game that has been played as a table for a spreadsheet.
func (d *Disk) HistoryRows(context.Context) ([][]string, error) {
	d.Flush()
	return d.History.Rows()
}

func (d *Disk) sharedFiles() []*sharedFile {
	return []*sharedFile{d.historyFile, d.learningFile, d.choicesFile, d.settingsFile}
}

func (d *Disk) writers() []*writer {
	all := []*writer{&d.autosave.writer}
	for _, f := range d.sharedFiles() {
		all = append(all, &f.writer)
	}
	return all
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

// AtRisk returns those of the outages whose data is nowhere in the resource folder.
func (d *Disk) AtRisk() (outages []error) {
	if err := d.autosave.failure(); err != nil {
		outages = append(outages, err)
	}
	for _, f := range d.sharedFiles() {
		if err := f.failure(); err != nil && !f.safe.Load() {
			outages = append(outages, err)
		}
	}
	return outages
}

// Flush tries to write all that is due, and waits for that.
func (d *Disk) Flush() {
	d.eachWriter(func(w *writer) { _ = w.flush() }) // The outage holds the error.
}

func (d *Disk) eachWriter(do func(*writer)) {
	var all sync.WaitGroup
	for _, w := range d.writers() {
		all.Go(func() { do(w) })
	}
	all.Wait()
}

// close makes a last attempt at every file.
func (d *Disk) close() {
	d.eachWriter((*writer).close)
	d.autosave.slot.Release()
	for _, f := range d.sharedFiles() {
		f.release()
	}
}
