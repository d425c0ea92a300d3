//go:build cgo

package fynefix

/*
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
static void trim(void) { malloc_trim(0); }
static void map_large_blocks(void) { mallopt(M_MMAP_THRESHOLD, 64 << 10); }
// Each thread would else reserve 64 MB of addresses, which a script then lacks under a cap on them.
__attribute__((constructor)) static void share_arenas(void) { mallopt(M_ARENA_MAX, 2); }
#else
static void trim(void) {}
static void map_large_blocks(void) {}
#endif

*/
import "C"

import (
	"runtime/debug"
	"time"
)

// economize gives back what the start has used, once the window is up, and keeps the
// heaps small from then on. Fyne parses every font whole and replaces a texture for each
// change, which would else leave a player with 15 to 20 MB more.
func economize() {
	const thriftyGC, settledAfter = 20, time.Second
	// A texture that is replaced then goes straight back to the system.
	C.map_large_blocks()
	time.AfterFunc(settledAfter, func() {
		debug.SetGCPercent(thriftyGC)
		debug.FreeOSMemory()
		C.trim()
	})
}
