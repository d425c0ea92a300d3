//go:build cgo && !windows

package gui

// leaveConsole does nothing: only Windows opens a console for a program.
func leaveConsole() {}
