//go:build cgo && (windows || darwin || wayland)

package gui

// Unavailable returns nil: on this platform a window is taken for granted.
func Unavailable() error { return nil }
