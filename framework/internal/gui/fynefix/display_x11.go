//go:build cgo && !windows && !darwin && !wayland

package fynefix

// #cgo LDFLAGS: -lX11 -lGL
// #include <GL/glx.h>
// #include <X11/Xlib.h>
// static const char *xft_dpi(Display *d) { return XGetDefault(d, "Xft", "dpi"); }
// static Bool has_glx(Display *d) { int n; return XQueryExtension(d, "GLX", &n, &n, &n); }
import "C"

import (
	"os"
	"strconv"
	"strings"
	"unsafe"

	"fyne.io/fyne/v2"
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
	display := C.XOpenDisplay(nil)
	if display == nil {
		return messages.New("window.dead-display").Quote("Display", name)
	}
	// Whether a driver loads is too slow to ask here, so Run finds that out.
	if C.has_glx(display) == 0 {
		return ErrNoOpenGL
	}
	return nil
}

// fynesDisplay returns Fyne's connection. Fyne must have made its window, which it does not
// open until it is shown.
func fynesDisplay() *C.Display { return (*C.Display)(unsafe.Pointer(glfw.GetX11Display())) }

// loadGraphicsDriver does the slowest part of opening a window ahead of time, on any
// goroutine, which brings the window up about 45 ms sooner.
func loadGraphicsDriver() {
	display := fynesDisplay()
	C.glXQueryExtensionsString(display, C.XDefaultScreen(display))
}

// followDesktopScale sizes the window by Xft.dpi, as other toolkits do, where that is set and
// FYNE_SCALE is not. Fyne goes by the monitor's millimetres.
func followDesktopScale() {
	const usual, least, most = 96, 48, 960
	dpi, err := strconv.ParseFloat(strings.TrimSpace(C.GoString(C.xft_dpi(fynesDisplay()))), 32)
	if sane := err == nil && dpi >= least && dpi <= most; !sane || os.Getenv("FYNE_SCALE") != "" {
		return
	}
	// The variable takes the place of the scale in Fyne's settings.
	scale := dpi / usual
	if own := fyne.CurrentApp().Settings().Scale(); own > 0 {
		scale *= float64(own)
	}
	_ = os.Setenv("FYNE_SCALE", strconv.FormatFloat(scale, 'f', -1, 32))
	_ = os.Setenv("FYNE_DISABLE_DPI_DETECTION", "1")
}
