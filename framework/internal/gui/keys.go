package gui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"example.com/gridgame/framework/internal/play/input"
)

// keyNames are Fyne's names of the keys that type nothing, where those differ in more than
// letter case.
var keyNames = map[input.Key]fyne.KeyName{
	input.Escape: fyne.KeyEscape, input.Enter: fyne.KeyReturn, "pgup": fyne.KeyPageUp, "pgdown": fyne.KeyPageDown,
	"up": fyne.KeyUp, "down": fyne.KeyDown, "left": fyne.KeyLeft, "right": fyne.KeyRight, "home": fyne.KeyHome, "end": fyne.KeyEnd,
	"backspace": fyne.KeyBackspace, "delete": fyne.KeyDelete,
}

// modifierNames are Fyne's names of the modifiers.
var modifierNames = map[string]fyne.KeyModifier{
	"ctrl": fyne.KeyModifierControl, "alt": fyne.KeyModifierAlt, "shift": fyne.KeyModifierShift, "cmd": fyne.KeyModifierSuper,
}

// keyOf returns a key that types nothing, or "". The others come as characters, Space too:
// taken as a key, its character would follow it into the dialog that a winning move opens.
func keyOf(e *fyne.KeyEvent) input.Key {
	for key, name := range keyNames {
		if name == e.Name {
			return key
		}
	}
	switch key := input.Key(e.Name).Folded(); {
	case e.Name == fyne.KeyEnter:
		return input.Enter
	case key.Chord():
		return key
	}
	return ""
}

func heldModifiers() fyne.KeyModifier {
	if driver, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok {
		return driver.CurrentKeyModifiers()
	}
	return 0
}

// withShift adds Shift to an arrow, which Fyne reports without it.
func withShift(key input.Key, held fyne.KeyModifier) input.Key {
	if held == fyne.KeyModifierShift && input.IsArrow(string(key)) {
		return "shift+" + key
	}
	return key
}

// shortcutsOf returns Fyne's shortcuts for a key on a platform, the one for a menu first.
func shortcutsOf(platform string, key input.Key) (shortcuts []fyne.Shortcut) {
	modifiers, bare := input.ConventionsOf(platform).Key(key).Split()
	custom := &desktop.CustomShortcut{KeyName: fyne.KeyName(strings.ToUpper(string(bare)))}
	if name, named := keyNames[bare]; named {
		custom.KeyName = name
	}
	for _, name := range modifiers {
		custom.Modifier |= modifierNames[name]
	}
	// Fyne reports these under their usual meaning.
	usual := map[input.Key]fyne.Shortcut{
		"ctrl+z": &fyne.ShortcutUndo{}, "ctrl+y": &fyne.ShortcutRedo{}, "ctrl+x": &fyne.ShortcutCut{},
		"ctrl+c": &fyne.ShortcutCopy{}, "ctrl+v": &fyne.ShortcutPaste{}, "ctrl+a": &fyne.ShortcutSelectAll{},
	}[key]
	if usual != nil {
		shortcuts = append(shortcuts, usual)
	}
	return append(shortcuts, custom)
}

// menuShortcut returns the shortcut that a menu shows for a key, or nil. A menu sees keys
// before a text field does. So it leaves out the key that pastes, and on a Mac those with Option,
// which types ç and @ there.
func menuShortcut(platform string, key input.Key) fyne.Shortcut {
	if key == "ctrl+v" {
		return nil
	}
	if modifiers, _ := key.Split(); !key.Chord() || input.ConventionsOf(platform) == input.Mac && slices.Contains(modifiers, "alt") {
		return nil
	}
	return shortcutsOf(platform, key)[0]
}
