//go:build cgo && !windows && !darwin

package fynefix

import (
	"net/url"
	"os"
	"testing"

	"example.com/gridgame/framework/internal/testgame"
)

func TestABusIsUsedButNeverLaunched(t *testing.T) {
	const variable = "DBUS_SESSION_BUS_ADDRESS"
	without, with := t.TempDir(), t.TempDir()
	socket := testgame.WriteFile(t, with, "bus", "")
	t.Setenv("XDG_CONFIG_HOME", "")
	for _, c := range []struct{ given, dir, want string }{
		{"", without, "disabled:"},
		{"autolaunch:", without, "disabled:"},
		{"", with, "unix:path=" + socket},
		{"unix:abstract=given", with, "unix:abstract=given"},
	} {
		t.Setenv(variable, c.given)
		t.Setenv("XDG_RUNTIME_DIR", c.dir)
		mendEnvironment()
		if got, err := url.PathUnescape(os.Getenv(variable)); got != c.want || err != nil {
			t.Errorf("%+v: got %q, %v", c, got, err)
		}
	}
}
