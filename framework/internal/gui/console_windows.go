//go:build cgo

package gui

import (
	"syscall"
	"unsafe"
)

// leaveConsole closes the console that Explorer opens for the program. One that a
// shell shares stays.
func leaveConsole() {
	kernel := syscall.NewLazyDLL("kernel32.dll")
	var ids [2]uint32
	if users, _, _ := kernel.NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&ids[0])), uintptr(len(ids))); users == 1 {
		_, _, _ = kernel.NewProc("FreeConsole").Call()
	}
}
