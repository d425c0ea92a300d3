//go:build cgo && !windows && !darwin && !wayland

package fynefix

// #cgo LDFLAGS: -lX11 -lGL
// #include <GL/glx.h>
// #include <X11/Xlib.h>
import "C"

import (
	"os"
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"

	"example.com/gridgame/framework/internal/messages"
)

// Unavailable says why no window can open, or returns nil if one can. Fyne would
// end the program instead.
func Unavailable() error {
	name := os.Getenv("DISPLAY")
	if name == "" {
		return messages.New("window.no-display")
	}
	C.XInitThreads()
	// The connection stays open, as a server resets when its last client leaves.
	if C.XOpenDisplay(nil) == nil {
		return messages.New("window.dead-display").Quote("Display", name)
	}
	return nil
}

// loadGraphicsDriver does the slowest part of opening a window ahead of time, on any
// goroutine, which brings the window up about 45 ms sooner. Fyne must have made its window, which it does not open until it is shown.
func loadGraphicsDriver() {
	display := (*C.Display)(unsafe.Pointer(glfw.GetX11Display()))
	C.glXQueryExtensionsString(display, C.XDefaultScreen(display))
}
