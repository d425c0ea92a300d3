//go:build cgo

package fynefix

import (
	"runtime"
	"strings"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// glWindow is a real window, as those of Fyne's tests are not.
type glWindow interface{ RunWithContext(func()) }

// Latin returns what an American keyboard has in the place of a typed character, if the
// player's keyboard lacks that: f for the Russian а. It returns any other as it is.
func Latin(window fyne.Window, char rune) rune {
	if _, isReal := window.(glWindow); !isReal {
		return char
	}
	return currentLayout().latin(char)
}

// currentLayout asks each time, as the player may switch at any. GLFW numbers the keys that
// type by the ASCII of their places.
func currentLayout() layout {
	l := layout{}
	for _, place := range places {
		if char, size := utf8.DecodeRuneInString(glfw.GetKeyName(glfw.Key(unicode.ToUpper(place)), 0)); size > 0 {
			l[place] = char
		}
	}
	return l
}

// keyboard stands between GLFW and Fyne, and mends the keys that Fyne gets wrong.
type keyboard struct {
	canvas  fyne.Canvas
	fyneKey glfw.KeyCallback
	// fyneChar is not told of what a key types while muted.
	fyneChar glfw.CharCallback
	muted    bool
}

// mendKeyboard makes the shortcuts of an open window work on every layout.
func mendKeyboard(window fyne.Window) {
	var native *glfw.Window
	if gl, ok := window.(glWindow); ok {
		gl.RunWithContext(func() { native = glfw.GetCurrentContext() })
	}
	if native != nil {
		k := &keyboard{canvas: window.Canvas()}
		k.fyneKey, k.fyneChar = native.SetKeyCallback(k.key), native.SetCharCallback(k.char)
	}
}

func (k *keyboard) key(w *glfw.Window, key glfw.Key, scancode int, action glfw.Action, mods glfw.ModifierKey) {
	held := modifiersOf(mods)
	_, typing := k.canvas.Focused().(*Entry)
	k.muted = action != glfw.Release && typesInVain(runtime.GOOS, held, typing)
	if place := unicode.ToLower(rune(key)); action != glfw.Release && key <= glfw.KeyGraveAccent && strings.ContainsRune(places, place) {
		if shortcut := currentLayout().shortcut(place, held); shortcut != nil {
			// Fyne must see some key, or it takes the release of Alt for a call for the menu.
			// It has no name for this one.
			k.fyneKey(w, glfw.KeyF25, scancode, action, mods)
			sendShortcut(k.canvas, shortcut)
			return
		}
	}
	k.fyneKey(w, key, scancode, action, mods)
}

func (k *keyboard) char(w *glfw.Window, char rune) {
	if !k.muted {
		k.fyneChar(w, char)
	}
}

func modifiersOf(mods glfw.ModifierKey) (held fyne.KeyModifier) {
	for mod, modifier := range map[glfw.ModifierKey]fyne.KeyModifier{
		glfw.ModShift: fyne.KeyModifierShift, glfw.ModControl: fyne.KeyModifierControl,
		glfw.ModAlt: fyne.KeyModifierAlt, glfw.ModSuper: fyne.KeyModifierSuper,
	} {
		if mods&mod != 0 {
			held |= modifier
		}
	}
	return held
}

// typesInVain reports whether the character of a key is to be dropped. On a Mac, Option-S
// presses a button and then types ß, into whatever that has opened.
func typesInVain(platform string, held fyne.KeyModifier, inTextField bool) bool {
	return platform == "darwin" && held&fyne.KeyModifierAlt != 0 && !inTextField
}

// sendShortcut delivers a shortcut as Fyne does one that is in no menu.
func sendShortcut(c fyne.Canvas, shortcut fyne.Shortcut) {
	if focused, ok := c.Focused().(fyne.Shortcutable); ok {
		focused.TypedShortcut(shortcut)
	} else if whole, ok := c.(fyne.Shortcutable); ok {
		whole.TypedShortcut(shortcut)
	}
}
