//go:build cgo && !windows && !darwin && !wayland

package gui

// #cgo LDFLAGS: -lX11 -lGL
// #include <GL/glx.h>
// #include <X11/Xlib.h>
import "C"

import (
	"errors"
	"fmt"
	"os"
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// Unavailable says why no window can open, or returns nil if one can. Fyne would
// end the program instead.
func Unavailable() error {
	name := os.Getenv("DISPLAY")
	if name == "" {
		return errors.New("there is no display (DISPLAY is not set)")
	}
	C.XInitThreads()
	// The connection stays open, as a server resets when its last client leaves.
	if C.XOpenDisplay(nil) == nil {
		return fmt.Errorf("the display %q cannot be opened", name)
	}
	return nil
}

// loadGraphicsDriver does the slowest part of opening a window ahead of time, on any
// goroutine. Fyne must have made its window, which it does not open until it is shown.
func loadGraphicsDriver() {
	display := (*C.Display)(unsafe.Pointer(glfw.GetX11Display()))
	C.glXQueryExtensionsString(display, C.XDefaultScreen(display))
}
