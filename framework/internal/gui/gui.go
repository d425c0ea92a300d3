// Package gui draws a controller's view in a window, and reports the player's input. It is the
// only package that imports Fyne, and it holds no rule.
//
// A table is built on Fyne's List and not on its Table. Fyne's Table has no title across the
// columns, no column that takes the spare width and no selection of a whole row, and it is
// several times slower to open.
package gui

import (
	"io"

	"fyne.io/fyne/v2"

	"example.com/gridgame/framework/internal/control"
)

// desktopApp is the program's one window, and what it needs from outside.
type desktopApp struct {
	window fyne.Window
	// log takes a copy of every notice.
	log io.Writer
	// post runs a function on the goroutine of the window.
	post func(func())
	// frame is nil until a game is chosen.
	frame *frame
}

func newDesktopApp(window fyne.Window, log io.Writer, post func(func())) *desktopApp {
	fyne.CurrentApp().Settings().SetTheme(gameTheme{})
	window.SetMaster()
	window.SetPadded(false)
	return &desktopApp{window: window, log: log, post: post}
}

func (d *desktopApp) play(game control.Config) (err error) {
	d.frame, err = newFrame(d.window, d.log, d.post, game)
	return err
}

// close returns once the game in progress is on the disk.
func (d *desktopApp) close() error {
	if d.frame == nil {
		return nil
	}
	return d.frame.close()
}
