package gui

import (
	"path/filepath"
	"runtime"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/control/chooser"
	"example.com/gridgame/framework/internal/gui/fynefix"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/view"
)

// showChooser fills the window with the games, until one is picked that starts.
func (d *desktopApp) showChooser(l messages.Language, look view.Look, library control.Library) {
	wear(look)
	problem := problemLabel("")
	l, err := l.Drawable(draws)
	if err != nil {
		problem = problemLabel(l.Sentence(err))
	}
	page, c := chooser.Page(l, library.Games, time.Now()), d.window.Canvas()
	start := func(config control.Config, err error) {
		if err == nil {
			err = d.play(config)
		}
		if err != nil {
			problem.SetText(l.Sentence(err))
			problem.Show()
			fynefix.Settle(d.window.Content().Refresh)
			return
		}
		d.window.CenterOnScreen()
	}
	cards := newGallery(page.Table().Cards, max(c.Scale(), 2), d.post, func(row int, today bool) {
		start(library.Open(library.Games[row], today))
	})
	d.window.SetOnDropped(func(_ fyne.Position, dropped []fyne.URI) {
		if len(dropped) > 0 {
			start(library.LoadPath(filepath.FromSlash(dropped[0].Path())))
		}
	})
	for _, shortcut := range shortcutsOf(runtime.GOOS, input.Alt('Q')) {
		c.AddShortcut(shortcut, func(fyne.Shortcut) { fyne.CurrentApp().Quit() })
	}
	c.SetOnTypedKey(func(e *fyne.KeyEvent) { cards.key(c, keyOf(e)) })
	cards.scroll.SetMinSize(fyne.NewSize(minWindowWidth-2*margin, 3*cardSize(smallestPicture).Height))
	d.window.SetContent(inset(container.NewBorder(heading(page.Title), problem, nil, nil, cards.root), margin, margin))
	const width, height = 760, 660
	d.window.Resize(fyne.NewSize(width, height))
}
