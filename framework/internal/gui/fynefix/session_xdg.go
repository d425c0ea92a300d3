//go:build cgo && !windows && !darwin

package fynefix

import (
	"cmp"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
)

// mendEnvironment sets the variables by which Fyne would leave something behind.
func mendEnvironment() {
	const bus, config = "DBUS_SESSION_BUS_ADDRESS", "XDG_CONFIG_HOME"
	// Fyne asks the session bus about dark mode. With no address it launches a bus, which
	// starts the desktop's portals, and they all outlive the program.
	if address := os.Getenv(bus); address == "" || address == "autolaunch:" {
		_ = os.Setenv(bus, runningBus())
	}
	// With a relative one, Fyne makes its folder in the working directory.
	if !filepath.IsAbs(os.Getenv(config)) {
		_ = os.Unsetenv(config)
	}
}

// runningBus returns the address of the user's bus, or one that leads nowhere.
func runningBus() string {
	socket := filepath.Join(cmp.Or(os.Getenv("XDG_RUNTIME_DIR"), "/run/user/"+strconv.Itoa(os.Getuid())), "bus")
	if _, err := os.Stat(socket); err != nil {
		return "disabled:"
	}
	return "unix:path=" + url.PathEscape(socket)
}
