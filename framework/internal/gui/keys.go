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
// On a Mac, where Alt types special characters, Command works in its place.
func shortcutsOf(platform string, key input.Key) (shortcuts []fyne.Shortcut) {
	modifiers, bare := key.Split()
	custom := &desktop.CustomShortcut{KeyName: fyne.KeyName(strings.ToUpper(string(bare)))}
	if name, named := keyNames[bare]; named {
		custom.KeyName = name
	}
	for name, modifier := range map[string]fyne.KeyModifier{"ctrl": fyne.KeyModifierControl, "alt": fyne.KeyModifierAlt, "shift": fyne.KeyModifierShift} {
		if slices.Contains(modifiers, name) {
			custom.Modifier |= modifier
		}
	}
	// Fyne reports these under their usual meaning, with Control or on a Mac with Command.
	usual := map[input.Key]fyne.Shortcut{
		"z": &fyne.ShortcutUndo{}, "y": &fyne.ShortcutRedo{}, "x": &fyne.ShortcutCut{},
		"c": &fyne.ShortcutCopy{}, "v": &fyne.ShortcutPaste{}, "a": &fyne.ShortcutSelectAll{},
	}[bare]
	mac := platform == "darwin"
	switch {
	case usual != nil && (custom.Modifier == fyne.KeyModifierControl || mac && custom.Modifier == fyne.KeyModifierAlt):
		shortcuts = append(shortcuts, usual)
	case mac && custom.Modifier == fyne.KeyModifierAlt:
		shortcuts = append(shortcuts, &desktop.CustomShortcut{KeyName: custom.KeyName, Modifier: fyne.KeyModifierSuper})
	}
	return append(shortcuts, custom)
}
