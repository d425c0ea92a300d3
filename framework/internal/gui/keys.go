package gui

import (
	"runtime"
	"slices"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"example.com/gridgame/framework"
)

func keyName(key rune) fyne.KeyName { return fyne.KeyName(string(unicode.ToUpper(key))) }

func altKey(key rune) fyne.KeyboardShortcut {
	return &desktop.CustomShortcut{KeyName: keyName(key), Modifier: fyne.KeyModifierAlt}
}

// menuKey returns the shortcut that the menu shows for a button, or nil if it has no
// key. The menu sees keys before a text field does, so on a Mac it must not take Alt.
func menuKey(key rune) fyne.KeyboardShortcut {
	switch {
	case key == 0:
		return nil
	case runtime.GOOS == "darwin":
		return &desktop.CustomShortcut{KeyName: keyName(key), Modifier: fyne.KeyModifierSuper}
	}
	return altKey(key)
}

// controlKey returns the shortcut of one of the frame's own commands. It is Control
// on a Mac too, where Command belongs to the plugin's buttons.
func controlKey(key fyne.KeyName) fyne.KeyboardShortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierControl}
}

// buttonShortcuts returns every shortcut that presses a button on a platform. On a
// Mac, where Alt types special characters, Command works too.
func buttonShortcuts(platform string, key rune) []fyne.Shortcut {
	shortcuts := []fyne.Shortcut{altKey(key)}
	if platform != "darwin" {
		return shortcuts
	}
	// Fyne reports these under their usual meaning.
	switch keyName(key) {
	case fyne.KeyA:
		return append(shortcuts, &fyne.ShortcutSelectAll{})
	case fyne.KeyC:
		return append(shortcuts, &fyne.ShortcutCopy{})
	case fyne.KeyV:
		return append(shortcuts, &fyne.ShortcutPaste{})
	case fyne.KeyX:
		return append(shortcuts, &fyne.ShortcutCut{})
	}
	return append(shortcuts, &desktop.CustomShortcut{KeyName: keyName(key), Modifier: fyne.KeyModifierSuper})
}

func addAltKey(c fyne.Canvas, key rune, action func()) {
	if key == 0 {
		return
	}
	for _, shortcut := range buttonShortcuts(runtime.GOOS, key) {
		c.AddShortcut(shortcut, func(fyne.Shortcut) { action() })
	}
}

func (f *frame) bindKeys() {
	c := f.window.Canvas()
	for _, b := range f.session.Plugin().Buttons {
		addAltKey(c, b.Key, f.pressing(b))
	}
	also := func(key fyne.KeyName, modifier fyne.KeyModifier, action func()) {
		c.AddShortcut(&desktop.CustomShortcut{KeyName: key, Modifier: modifier}, func(fyne.Shortcut) { action() })
	}
	zoomIn := func() { f.board.zoomBy(1) }
	also(fyne.KeyPlus, fyne.KeyModifierControl, zoomIn)
	also(fyne.KeyEqual, fyne.KeyModifierControl|fyne.KeyModifierShift, zoomIn)
	also(fyne.KeyZ, fyne.KeyModifierShortcutDefault|fyne.KeyModifierShift, f.editing(&fyne.ShortcutRedo{}, f.session.Redo))
	c.SetOnTypedKey(f.typedKey)
	c.SetOnTypedRune(f.typedRune)
}

func (f *frame) typedKey(key *fyne.KeyEvent) {
	_, offered := f.session.Left()
	switch _, dealing := f.session.Dealing(); {
	case f.dialog != nil:
		f.dialog.typedKey(key)
	case f.covered():
	case key.Name == fyne.KeyF1:
		f.do(f.showHelp)
	case f.replay != nil:
		f.replay.typedKey(key)
	case key.Name == fyne.KeyEscape && dealing:
		f.session.CancelDeal()
	case isEnter(key) && offered && !f.board.cursorShown:
		f.do(f.session.Resume)
	case isEnter(key):
		f.clickCursor()
	default:
		if f.board.moveCursor(key.Name) {
			f.window.Canvas().Unfocus()
		}
	}
}

// typedRune takes Space as well as letters. Taken as a key, its character would
// follow it into the dialog that a winning move opens.
func (f *frame) typedRune(char rune) {
	_, typed := f.session.Typed(char)
	isVerb := slices.ContainsFunc(f.session.Plugin().Verbs, func(v framework.Verb) bool { return keyName(v.Key) == keyName(char) })
	switch {
	case f.dialog != nil:
		f.dialog.typedRune(char)
	case f.replay != nil || f.covered():
	case char == ' ':
		f.clickCursor()
	case f.session.Paused():
	case typed || isVerb && f.board.showCursor():
		f.do(func() { f.session.Type(char, f.board.cursor) })
	}
}

func (f *frame) clickCursor() {
	if f.session.Paused() || f.board.showCursor() {
		f.click(framework.LeftClick, f.board.cursor)
	}
}

// click plays a click on a square, or goes on with a paused game.
func (f *frame) click(click framework.Click, at framework.Point) {
	switch _, dealing := f.session.Dealing(); {
	case f.replay != nil || dealing || f.session.Empty():
	case f.session.Paused():
		f.do(f.session.Pause)
	default:
		f.do(func() { f.session.Click(click, at) })
	}
}

// reach returns the squares that look pressed while a mouse button is down.
func (f *frame) reach(click framework.Click, at framework.Point) []framework.Point {
	if f.replay != nil {
		return nil
	}
	return f.session.Reach(click, at)
}

// highlight returns the squares to light up under the pointer or the cursor.
func (f *frame) highlight(at framework.Point) []framework.Point {
	if f.replay != nil {
		return nil
	}
	return f.session.Highlight(at)
}
