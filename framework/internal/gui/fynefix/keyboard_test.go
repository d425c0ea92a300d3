//go:build cgo

package fynefix

import (
	"testing"

	"fyne.io/fyne/v2"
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
