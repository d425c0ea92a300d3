//go:build cgo && (windows || darwin || wayland)

package gui

import "fyne.io/fyne/v2"

// Unavailable returns nil: on this platform a window is taken for granted.
func Unavailable() error { return nil }

// newExpressLane returns nil: on this platform a frame is quick.
func newExpressLane(fyne.Window) expressLane { return nil }

// loadGraphicsDriver leaves that to Fyne on this platform.
func loadGraphicsDriver() {}
