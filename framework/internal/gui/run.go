//go:build cgo

package gui

import (
	"io"
	"os"
	"runtime/debug"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/go-gl/glfw/v3.3/glfw"

	"example.com/gridgame/framework/internal/session"
)

const (
	settledAfter = time.Second
	thriftyGC    = 20
)

// Run opens the window, and returns when it closes. With several games the player
// chooses one. It must be called on the main goroutine.
//
// This is the one file that needs OpenGL, so the rest is tested without it.
func Run(games []session.Config, log io.Writer) error {
	const id = "com.example.gridgame"
	app.SetMetadata(fyne.AppMetadata{ID: id, Name: "GridGame", Migrations: map[string]bool{"fyneDo": true}})
	// X11 desktops match the window to its desktop entry by this name.
	_ = os.Setenv("RESOURCE_NAME", "gridgame")
	// Once its loop has ended, Fyne runs what is posted on the poster's goroutine. By
	// then it must not touch the session.
	var turn sync.Mutex
	d := &desktopApp{app: app.NewWithID(id), log: log, post: func(work func()) {
		fyne.Do(func() {
			if turn.TryLock() {
				defer turn.Unlock()
				work()
			}
		})
	}}
	defer d.close()
	defer turn.Lock()
	if err := d.open(games); err != nil {
		return err
	}
	// The window is flat, so it needs none of the buffers that Fyne would clear for
	// every frame.
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
	// Most of what the start allocates is garbage once the window is up, and little
	// is allocated after that.
	time.AfterFunc(settledAfter, func() {
		debug.SetGCPercent(thriftyGC)
		debug.FreeOSMemory()
		trimCHeap()
	})
	d.express = newExpressLane(d.window)
	leaveConsole()
	d.window.ShowAndRun()
	return nil
}
