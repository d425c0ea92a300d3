//go:build cgo

package fynefix

/*
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
static void trim(void) { malloc_trim(0); }
static void map_large_blocks(void) { mallopt(M_MMAP_THRESHOLD, 64 << 10); }
#else
static void trim(void) {}
static void map_large_blocks(void) {}
#endif
static void call(void *function) { ((void (*)(void))function)(); }
*/
import "C"

import (
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// economize gives back what the start has used, once the window is up, and keeps the
// heaps small from then on.
func economize(window fyne.Window, post func(func())) {
	const thriftyGC, settledAfter = 20, time.Second
	// A texture that is replaced then goes straight back to the system.
	C.map_large_blocks()
	time.AfterFunc(settledAfter, func() {
		debug.SetGCPercent(thriftyGC)
		debug.FreeOSMemory()
		post(func() {
			if window, ok := window.(interface{ RunWithContext(func()) }); ok {
				window.RunWithContext(releaseShaderCompiler)
			}
			C.trim()
		})
	})
}

// releaseShaderCompiler tells OpenGL that Fyne has compiled all its shaders.
func releaseShaderCompiler() {
	if glfw.ExtensionSupported("GL_ARB_ES2_compatibility") {
		C.call(glfw.GetProcAddress("glReleaseShaderCompiler"))
	}
}
