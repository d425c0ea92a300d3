//go:build cgo && (windows || darwin || wayland)

package fynefix

// Unavailable returns nil: on this platform a window is taken for granted.
func Unavailable() error { return nil }

// loadGraphicsDriver leaves that to Fyne on this platform.
func loadGraphicsDriver() {}

// followDesktopScale leaves that to Fyne on this platform.
func followDesktopScale() {}
