package gui

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/testgame"
)

// everyChord returns the keys of the real table, and every key that a plugin's button may have.
func everyChord(t *testing.T) []input.Key {
	plugin := testgame.Plugin(testgame.Config{})
	plugin.Course = framework.Course{Lessons: []framework.Lesson{{}}, Drills: []framework.Drill{{}}}
	game := control.New(control.Config{Plugin: plugin, Folder: resources.Folder(t.TempDir())}, control.FrontEnd{Features: action.Screen | action.Pixels | action.Menus})
	chords := game.Chords()
	for _, char := range "abcdefghijklmnopqrstuvwxyz0123456789" {
		chords = append(chords, input.Alt(char))
	}
	slices.Sort(chords)
	return slices.Compact(chords)
}

// pressed spells what is pressed for a shortcut on a Mac, where Fyne's named ones have Command.
func pressed(shortcut fyne.Shortcut) string {
	keys := shortcut.(fyne.KeyboardShortcut)
	held := keys.Mod()
	if _, custom := shortcut.(*desktop.CustomShortcut); !custom {
		held = fyne.KeyModifierSuper
	}
	return spell(held, keys.Key())
}

func spell(held fyne.KeyModifier, key fyne.KeyName) string { return fmt.Sprint(held, "+", key) }

func TestOnAMacNoKeyIsAnothersOrTheSystems(t *testing.T) {
	const command, option, shift = fyne.KeyModifierSuper, fyne.KeyModifierAlt, fyne.KeyModifierShift
	owners := map[string]input.Key{}
	for held, keys := range map[fyne.KeyModifier][]fyne.KeyName{
		command: {"H", "M", "W", "C", "A", "`"}, command | option: {"H", "M", "D"}, command | shift: {"Q", "3", "4", "5"},
		fyne.KeyModifierControl: {fyne.KeyLeft, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown},
	} {
		for _, key := range keys {
			owners[spell(held, key)] = "the system"
		}
	}
	for _, key := range slices.Concat(everyChord(t), input.Mac.Quit()) {
		for _, shortcut := range shortcutsOf("darwin", key) {
			if owner, taken := owners[pressed(shortcut)]; taken && owner != key {
				t.Errorf("%s clashes with %s", key, owner)
			}
			owners[pressed(shortcut)] = key
		}
	}
	for keys, want := range map[string]input.Key{
		spell(command, "O"): "ctrl+o", spell(option, "O"): "alt+o", spell(command, "Z"): "ctrl+z", spell(command, "L"): "ctrl+l", spell(command, "Q"): "cmd+q",
	} {
		if owners[keys] != want {
			t.Errorf("%s means %q, want %s", keys, owners[keys], want)
		}
	}
}

func TestAMacsMenusLeaveOptionToTextFields(t *testing.T) {
	if got := menuShortcut("darwin", "alt+c"); got != nil {
		t.Errorf("the menu takes %s", got.ShortcutName())
	}
	if menuShortcut("darwin", "ctrl+o") == nil || menuShortcut("linux", "alt+c") == nil {
		t.Error("a menu lacks its key")
	}
}

func TestPasteOpensABoardAndLeavesATextFieldItsKey(t *testing.T) {
	p := sitDown(t, digConfig(t))
	fyne.CurrentApp().Clipboard().SetContent("..*")
	p.choose("Paste Board")
	p.wantBoard("...")
	if menuShortcut("linux", "ctrl+v") != nil {
		t.Error("the menu takes the key that pastes")
	}
}
