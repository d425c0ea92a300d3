// Package gui plays any plugin in a window. It is the only package that imports
// Fyne, and it knows no rule of any game.
package gui

import (
	_ "embed" // The icon.
	"io"

	"fyne.io/fyne/v2"

	_ "example.com/gridgame/framework/internal/gui/locale" // Before Fyne starts.
	"example.com/gridgame/framework/internal/play/session"
)

// icon is a PNG because Fyne takes a tenth of a second to draw an SVG one.
//
//go:embed icon.png
var icon []byte

// desktopApp is the program's one window, and what it needs from outside.
type desktopApp struct {
	app    fyne.App
	window fyne.Window
	// log takes a copy of every notice.
	log io.Writer
	// post runs a function on the goroutine of the window.
	post  func(func())
	emoji *emojiFont
	// express is nil where a frame is quick.
	express expressLane
	// frame is nil until a game is chosen.
	frame *frame
}

func newDesktopApp(app fyne.App, log io.Writer, post func(func())) *desktopApp {
	d := &desktopApp{app: app, log: log, post: post, emoji: holdBackEmoji()}
	app.Settings().SetTheme(gameTheme{})
	app.SetIcon(fyne.NewStaticResource("icon.png", icon))
	d.window = app.NewWindow("GridGame")
	d.window.SetMaster()
	d.window.SetPadded(false)
	addAltKey(d.window.Canvas(), 'Q', app.Quit)
	return d
}

// open fills the window: with the game if there is one, and else with the choice
// between them. It fails if that one game cannot start.
func (d *desktopApp) open(games []session.Config) error {
	if len(games) == 1 {
		return d.play(games[0])
	}
	d.showChooser(games)
	return nil
}

func (d *desktopApp) play(game session.Config) (err error) {
	d.frame, err = newFrame(d, game)
	return err
}

// covered reports whether a menu or a dialog lies over the window.
func (d *desktopApp) covered() bool { return d.window.Canvas().Overlays().Top() != nil }

// close returns once the game in progress is on the disk.
func (d *desktopApp) close() {
	if d.frame != nil {
		d.frame.close()
	}
}
