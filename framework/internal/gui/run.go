//go:build cgo

package gui

import (
	"cmp"
	"io"

	"fyne.io/fyne/v2"

	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/gui/fynefix"
)

// Unavailable says why no window can open, or returns nil if one can.
func Unavailable() error { return fynefix.Unavailable() }

// Run opens the window, and returns when it closes. With several games the player
// chooses one. It must be called on the main goroutine.
//
// Only the files built with cgo need OpenGL, so the rest is tested without it.
func Run(games []control.Config, log io.Writer) error {
	d := &desktopApp{}
	err := fynefix.Run("GridGame", "gridgame", func(window fyne.Window, post func(func())) error {
		d = newDesktopApp(window, log, post)
		err := d.open(games)
		if err == nil {
			leaveConsole()
		}
		return err
	})
	return cmp.Or(d.close(), err)
}
