package fynefix

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// A focused Fyne widget swallows every key (Fyne's issue 2627). The widgets here hand on
// the ones that they have no use for, so that Escape, Enter and the Alt keys work whatever
// has the focus.

// CanvasOf returns the canvas that an object is on, or nil.
func CanvasOf(o fyne.CanvasObject) fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(o) }

func passKey(from fyne.CanvasObject, key *fyne.KeyEvent) {
	if c := CanvasOf(from); c != nil && c.OnTypedKey() != nil {
		c.OnTypedKey()(key)
	}
}

func isEnter(key *fyne.KeyEvent) bool { return key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter }

// List is Fyne's, and takes no key.
type List struct{ widget.List }

// TypedKey hands the key to the window.
func (l *List) TypedKey(key *fyne.KeyEvent) { passKey(l, key) }

// Entry is Fyne's, and takes only the keys that edit text.
type Entry struct {
	widget.Entry
	// Ignores, if set, picks typed characters to drop.
	Ignores func(rune) bool
}

// KeyUp tells the window too.
func (e *Entry) KeyUp(key *fyne.KeyEvent) {
	if c, ok := CanvasOf(e).(desktop.Canvas); ok && c.OnKeyUp() != nil {
		c.OnKeyUp()(key)
	}
	e.Entry.KeyUp(key)
}

// NewEntry returns an entry with some text.
func NewEntry(content string) *Entry {
	e := &Entry{}
	e.ExtendBaseWidget(e)
	e.SetText(content)
	return e
}

// TappedSecondary does nothing before the entry's first frame. Fyne would look for the entry's
// canvas, find none, and panic.
func (e *Entry) TappedSecondary(at *fyne.PointEvent) {
	if CanvasOf(e) != nil {
		e.Entry.TappedSecondary(at)
	}
}

// TypedKey hands Enter, Escape and the function keys to the window.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape || isEnter(key) || len(key.Name) > 1 && key.Name[0] == 'F' {
		passKey(e, key)
		return
	}
	e.Entry.TypedKey(key)
}

// TypedRune keeps a stray space from wiping out the selected text. A player who wins
// with Space is apt to press it once more.
func (e *Entry) TypedRune(char rune) {
	if (e.Ignores == nil || !e.Ignores(char)) && (char != ' ' || e.SelectedText() != e.Text) {
		e.Entry.TypedRune(char)
	}
}

// TypedShortcut hands the window the shortcuts that edit nothing.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	custom, isCustom := shortcut.(*desktop.CustomShortcut)
	if c, ok := CanvasOf(e).(fyne.Shortcutable); ok && isCustom && !edits(runtime.GOOS, custom) {
		c.TypedShortcut(shortcut)
		return
	}
	e.Entry.TypedShortcut(shortcut)
}

// edits reports whether a shortcut belongs to the text being typed: one with a key
// such as an arrow, or on a Mac any with Alt, which types accents there.
func edits(platform string, s *desktop.CustomShortcut) bool {
	return len(s.KeyName) > 1 || platform == "darwin" && s.Modifier&fyne.KeyModifierAlt != 0
}

// Take gives the entry the focus with its text selected, so that typing replaces it.
func (e *Entry) Take(c fyne.Canvas) {
	c.Focus(e)
	e.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
}
