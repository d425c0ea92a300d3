//go:build cgo

package gui

import (
	"cmp"
	_ "embed"
	"io"

	"fyne.io/fyne/v2"

	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/gui/fynefix"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/view"
)

// icon is a PNG because Fyne takes a tenth of a second to draw an SVG one.
//
//go:embed icon.png
var icon []byte

// Unavailable says why no window can open, or returns nil if one can.
func Unavailable() error { return fynefix.Unavailable() }

// ErrNoOpenGL is how Run and Choose fail on a display whose graphics driver does not load,
// which Unavailable cannot foresee.
var ErrNoOpenGL = fynefix.ErrNoOpenGL

// Run opens the window on a game, and returns when it closes. It fails if the game cannot
// start. It must be called on the main goroutine, as must Choose.
func Run(game control.Config, log io.Writer) error {
	return run(log, func(d *desktopApp) error { return d.play(game) })
}

// Choose opens the window on the choice between some games.
func Choose(l messages.Language, look view.Look, library control.Library, log io.Writer) error {
	return run(log, func(d *desktopApp) error { d.showChooser(l, look, library); return nil })
}

// run is the only part that needs OpenGL, so the rest is tested without cgo.
func run(log io.Writer, open func(*desktopApp) error) error {
	d := &desktopApp{}
	err := fynefix.Run("GridGame", "gridgame", fyne.NewStaticResource("icon.png", icon), func(window fyne.Window, post func(func())) error {
		d = newDesktopApp(window, log, post)
		post(leaveConsole) // Only a window that has opened runs this.
		return open(d)
	})
	return cmp.Or(d.close(), err)
}
