// Package gui draws a controller's view in a window, and reports the player's input. It
// is the only package that imports Fyne, and it holds no rule.
package gui

import (
	_ "embed" // The icon.
	"io"

	"fyne.io/fyne/v2"

	"example.com/gridgame/framework/internal/control"
)

// icon is a PNG because Fyne takes a tenth of a second to draw an SVG one.
//
//go:embed icon.png
var icon []byte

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
	fyne.CurrentApp().SetIcon(fyne.NewStaticResource("icon.png", icon))
	window.SetMaster()
	window.SetPadded(false)
	return &desktopApp{window: window, log: log, post: post}
}

// open fills the window: with the game if there is one, and else with the choice
// between them. It fails if that one game cannot start.
func (d *desktopApp) open(games []control.Config) error {
	if len(games) == 1 {
		return d.play(games[0])
	}
	d.showChooser(games)
	return nil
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
