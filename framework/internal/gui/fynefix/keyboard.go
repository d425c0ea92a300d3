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

// glWindow is a real window. The windows of Fyne's tests do not implement it.
type glWindow interface{ RunWithContext(func()) }

// Latin returns the character that an American keyboard has in the place of a typed one, if the
// player's keyboard lacks that character. For the Russian а it returns f. Any other character is
// returned as it is.
func Latin(window fyne.Window, char rune) rune {
	if _, isReal := window.(glWindow); !isReal {
		return char
	}
	return currentLayout().latin(char)
}

// currentLayout asks GLFW anew each time, because the player may switch layouts at any moment.
func currentLayout() layout {
	l := layout{}
	for _, place := range places {
		// GLFW numbers a key by the ASCII code of what an American keyboard has there.
		key := glfw.Key(unicode.ToUpper(place))
		if glfw.GetKeyScancode(key) < 0 {
			continue // The keyboard lacks this key, and GLFW would panic if asked for its name.
		}
		if char, size := utf8.DecodeRuneInString(glfw.GetKeyName(key, 0)); size > 0 {
			l[place] = char
		}
	}
	return l
}

// keypadKeys says what the keys of the keypad stand for while Num Lock is off.
var keypadKeys = map[glfw.Key]glfw.Key{
	glfw.KeyKP7: glfw.KeyHome, glfw.KeyKP8: glfw.KeyUp, glfw.KeyKP9: glfw.KeyPageUp,
	glfw.KeyKP4: glfw.KeyLeft, glfw.KeyKP6: glfw.KeyRight,
	glfw.KeyKP1: glfw.KeyEnd, glfw.KeyKP2: glfw.KeyDown, glfw.KeyKP3: glfw.KeyPageDown,
	glfw.KeyKPDecimal: glfw.KeyDelete,
}

// withoutNumLock returns the key that a key of the keypad stands for, or false if it is no such
// key or types its digit. Fyne takes these keys for digits whatever Num Lock says. A Mac has no
// Num Lock, and its keypad always types.
func withoutNumLock(platform string, key glfw.Key, mods glfw.ModifierKey) (glfw.Key, bool) {
	meant, onKeypad := keypadKeys[key]
	return meant, onKeypad && mods&glfw.ModNumLock == 0 && platform != "darwin"
}

// keyboard stands between GLFW and Fyne, and mends the keys that Fyne gets wrong.
type keyboard struct {
	canvas   fyne.Canvas
	fyneKey  glfw.KeyCallback
	fyneChar glfw.CharCallback
	// muted is true while the character of the latest key is to be kept from Fyne.
	muted bool
}

// mendKeyboard makes the keypad of an open window work, and its shortcuts on every layout.
func mendKeyboard(window fyne.Window) {
	var native *glfw.Window
	if gl, ok := window.(glWindow); ok {
		gl.RunWithContext(func() { native = glfw.GetCurrentContext() })
	}
	if native != nil {
		native.SetInputMode(glfw.LockKeyMods, glfw.True) // Each key then says whether Num Lock is on.
		k := &keyboard{canvas: window.Canvas()}
		k.fyneKey, k.fyneChar = native.SetKeyCallback(k.key), native.SetCharCallback(k.char)
	}
}

func (k *keyboard) key(w *glfw.Window, key glfw.Key, scancode int, action glfw.Action, mods glfw.ModifierKey) {
	held := modifiersOf(mods)
	_, typing := k.canvas.Focused().(*Entry)
	k.muted = action != glfw.Release && typesInVain(runtime.GOOS, held, typing)
	if meant, ok := withoutNumLock(runtime.GOOS, key, mods); ok {
		// With Shift, some layouts would type the digit as well.
		key, k.muted = meant, action != glfw.Release
	}
	if place := unicode.ToLower(rune(key)); action != glfw.Release && key <= glfw.KeyGraveAccent && strings.ContainsRune(places, place) {
		if shortcut := currentLayout().shortcut(place, held); shortcut != nil {
			// Fyne opens the menu if Alt is released with no key in between. So it is sent F25,
			// for which it has no name.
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

// sendShortcut delivers a shortcut in the way that Fyne delivers one that is in no menu.
func sendShortcut(c fyne.Canvas, shortcut fyne.Shortcut) {
	if focused, ok := c.Focused().(fyne.Shortcutable); ok {
		focused.TypedShortcut(shortcut)
	} else if whole, ok := c.(fyne.Shortcutable); ok {
		whole.TypedShortcut(shortcut)
	}
}
