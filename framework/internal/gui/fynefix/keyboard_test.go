//go:build cgo

package fynefix

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

func TestOptionTypesOnlyInATextField(t *testing.T) {
	const option = fyne.KeyModifierAlt
	if !typesInVain("darwin", option, false) {
		t.Error("the key of a button types too")
	}
	if typesInVain("darwin", option, true) || typesInVain("darwin", fyne.KeyModifierShift, false) || typesInVain("windows", option, false) {
		t.Error("a character is lost")
	}
}

func TestTheKeypadOfAMacAlwaysTypes(t *testing.T) {
	if _, moves := withoutNumLock("darwin", glfw.KeyKP8, 0); moves {
		t.Error("on a Mac, 8 is an arrow")
	}
	if key, moves := withoutNumLock("windows", glfw.KeyKP8, glfw.ModCapsLock); !moves || key != glfw.KeyUp {
		t.Error("on Windows, 8 is no arrow")
	}
}
