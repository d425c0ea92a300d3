package fynefix

import (
	"testing"

	"fyne.io/fyne/v2"
)

// layouts are what each keyboard types, in the order of the places. A space is a dead key.
var layouts = map[string]string{
	"us": places,
	"ru": `ё1234567890-=йцукенгшщзхъ\фывапролджэячсмитьбю.`,
	"fr": `²&é"'(-è_çà)=azertyuiop $*qsdfghjklmùwxcvbn,;:!`,
	"de": ` 1234567890ß qwertzuiopü+#asdfghjklöäyxcvbnm,.-`,
	"gr": "`1234567890-=;ςερτυθιοπ[]\\ασδφγηξκλ 'ζχψωβνμ,./",
}

func layoutOf(name string) layout {
	l := layout{}
	for i, char := range []rune(layouts[name]) {
		if char != ' ' {
			l[rune(places[i])] = char
		}
	}
	return l
}

func TestShortcutsThatFyneGetsWrong(t *testing.T) {
	const ctrl, alt, shift, fynes = fyne.KeyModifierControl, fyne.KeyModifierAlt, fyne.KeyModifierShift, ""
	for _, c := range []struct {
		layout string
		place  rune
		held   fyne.KeyModifier
		want   string
	}{
		{"ru", 'n', alt, "Alt+N"},
		{"ru", ',', ctrl, "Control+,"},
		{"ru", 'v', ctrl, fynes},
		{"ru", 'f', shift, fynes},
		{"gr", 'q', alt, "Alt+Q"},
		{"fr", '6', ctrl, "Control+-"},
		{"fr", '6', alt, fynes},
		{"fr", '0', ctrl | shift, "Control+0"},
		{"fr", 'm', ctrl, fynes},
		{"fr", 'a', alt, fynes},
		{"de", '0', ctrl | shift, "Control+="},
		{"de", '0', ctrl, fynes},
		{"de", ']', ctrl, fynes},
		{"de", 'y', ctrl, fynes},
	} {
		got := fynes
		if shortcut := layoutOf(c.layout).shortcut(c.place, c.held); shortcut != nil {
			got = shortcut.ShortcutName()[len("CustomDesktop:"):]
		}
		if got != c.want {
			t.Errorf("%s: %c with modifiers %d is %q, want %q", c.layout, c.place, c.held, got, c.want)
		}
	}
}

func TestAnAmericanKeyboardIsLeftToFyne(t *testing.T) {
	l := layoutOf("us")
	for _, place := range places {
		for held := range fyne.KeyModifierSuper << 1 {
			if got := l.shortcut(place, held); got != nil || l.latin(place) != place {
				t.Errorf("%c with modifiers %d is %v, and alone %c", place, held, got, l.latin(place))
			}
		}
	}
}

func TestATypedCharacterStandsForTheOneThatItsLayoutLacks(t *testing.T) {
	for name, pairs := range map[string][]string{"ru": {"аf", "АF", "??", ".."}, "fr": {"aa", ",,", "é2", "&1"}, "de": {"zz", "ßß", "++"}, "gr": {"φf"}} {
		for _, pair := range pairs {
			chars := []rune(pair)
			if got := layoutOf(name).latin(chars[0]); got != chars[1] {
				t.Errorf("%s: %c stands for %c, want %c", name, chars[0], got, chars[1])
			}
		}
	}
}
