package fynefix

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// places are the keys that type, each named by what an American keyboard types there.
const places = "`1234567890-=qwertyuiop[]\\asdfghjkl;'zxcvbnm,./"

// layout is what a keyboard types at each of the places, with no modifier.
//
// Fyne names a key by that, except in the row of digits, and has no name for what is not
// ASCII. So a Russian keyboard has no Alt+N, a French one no Ctrl+- and a German one no Ctrl+=.
type layout map[rune]rune

// placeOf returns the place that types a character, or 0.
func (l layout) placeOf(char rune) rune {
	for _, place := range places {
		if l[place] == char {
			return place
		}
	}
	return 0
}

// standsIn reports whether a key stands for the American one in its place, which the layout
// lacks. A sign that may be a shortcut itself does so only for a letter or digit.
func (l layout) standsIn(place rune) bool {
	return place != 0 && l.placeOf(place) == 0 && (l[place] > unicode.MaxASCII || unicode.IsLetter(place) || unicode.IsDigit(place))
}

// latin returns the American character that a typed one stands for, or else that itself.
func (l layout) latin(char rune) rune {
	switch place := l.placeOf(unicode.ToLower(char)); {
	case !l.standsIn(place):
		return char
	case unicode.IsUpper(char):
		return unicode.ToUpper(place)
	default:
		return place
	}
}

// shortcut returns what a key means with some modifiers, or nil where Fyne gets that right.
func (l layout) shortcut(place rune, held fyne.KeyModifier) *desktop.CustomShortcut {
	const shift = fyne.KeyModifierShift
	typed, command := l[place], held&(fyne.KeyModifierControl|fyne.KeyModifierSuper) != 0
	as := func(char rune, held fyne.KeyModifier) *desktop.CustomShortcut {
		return &desktop.CustomShortcut{KeyName: fyne.KeyName(unicode.ToUpper(char)), Modifier: held}
	}
	switch {
	case held&^shift == 0:
	case unicode.IsDigit(place):
		if char := l.inDigitRow(place, command, held&shift != 0); char != 0 {
			return as(char, held&^shift)
		}
	case command && unicode.IsLetter(place) && typed > unicode.MaxASCII:
		// Fyne goes by the place here, and knows which are Undo and Paste.
	case l.standsIn(place):
		return as(place, held)
	}
	return nil
}

// inDigitRow returns what a key in the row of digits means, or 0 where Fyne gets that right.
func (l layout) inDigitRow(place rune, command, shifted bool) rune {
	switch typed := l[place]; {
	case !shifted && command && strings.ContainsRune("-+=", typed):
		return typed
	case shifted && l.standsIn(place):
		return place // French digits need Shift.
	case shifted && command && place == '0' && l.placeOf('=') == 0:
		return '=' // GLFW does not tell what Shift types, but most of Europe has it here.
	}
	return 0
}
