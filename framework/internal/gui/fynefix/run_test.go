//go:build cgo

package fynefix

import (
	"testing"

	"fyne.io/fyne/v2"
)

// Whatever Fyne has to run as it stops can hang the program, though too seldom for the
// tests of the real window to show it.
func TestAppLeavesFyneNothingToRunAsItStops(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", "")
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
	defer fyne.SetCurrentApp(fyne.CurrentApp())

	lifecycle, ok := newApp("GridGame", "gridgame").Lifecycle().(interface{ OnStopped() func() })
	if !ok {
		t.Fatal("Fyne's lifecycle has changed: see whether dropStopHook is still needed")
	}
	if lifecycle.OnStopped() != nil {
		t.Error("the app has a hook to run as it stops")
	}
}
