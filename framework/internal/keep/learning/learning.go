// Package learning keeps Learning.txt: the lessons that are done, how each theme has gone, and the
// mistakes that come back as puzzles. It knows no rule of any game.
package learning

import (
	"path/filepath"
	"sync"
	"time"

	"example.com/gridgame/framework/internal/keep/resources"
)

// Kind is what an entry is about.
type Kind string

// The kinds.
const (
	Lesson  Kind = "lesson"
	Theme   Kind = "theme"
	Mistake Kind = "mistake"
)

// Key names an entry. A mistake's name is that of its saved game.
type Key struct {
	Kind Kind
	Name string
}

// Entry is one line of the file.
type Entry struct {
	Key
	// Right counts how often a lesson was done or a theme was seen, and for a mistake how often
	// running it was solved. Missed counts the rest.
	Right, Missed int
	// Took is the time over the right ones, for a theme.
	Took time.Duration
	// Due is when a mistake comes back.
	Due time.Time
}

// Book is the file with the changes that have yet to reach it. Any goroutine may use it.
type Book struct {
	folder resources.Folder

	mutex   sync.Mutex
	entries map[Key]Entry
	pending []change
}

// New returns a folder's book, which is empty until Read.
func New(folder resources.Folder) *Book { return &Book{folder: folder, entries: map[Key]Entry{}} }

// Read reads the file, before the book is in use. Damage costs only its own line.
func (b *Book) Read() (damage []error) {
	decoded, err := table.Read(b.path())
	if err != nil {
		return []error{err}
	}
	return table.Scan(b.path(), decoded, func(fields []string) error {
		e, err := parse(fields)
		if err == nil {
			b.entries[e.Key] = e
		}
		return err
	})
}

func (b *Book) path() string { return b.folder.Path("Learning.txt") }

func (b *Book) gamePath(name string) string {
	return filepath.Join(b.folder.Path("Mistakes"), name+".txt")
}

// Get returns an entry, which may count nothing yet.
func (b *Book) Get(kind Kind, name string) Entry {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.entries[Key{kind, name}]
}

func (b *Book) change(c change) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	e := b.entries[c.Key]
	e.Key = c.Key
	c.apply(&e)
	b.entries[c.Key], b.pending = e, append(b.pending, c)
}

// Finish notes that a lesson is done.
func (b *Book) Finish(lesson string) {
	b.change(change{Key: Key{Lesson, lesson}, Event: counted, Right: 1})
}

// Count adds to how a theme has gone.
func (b *Book) Count(theme string, right, missed int, took time.Duration) {
	b.change(change{Key: Key{Theme, theme}, Event: counted, Right: right, Missed: missed, Took: took})
}
