package gui

import (
	"context"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/view"
)

// showChooser fills the window with the games, until one is picked that starts.
func (d *desktopApp) showChooser(l messages.Language, games []control.Listed) {
	wear(chosenLook(games))
	problem := problemLabel("")
	l, err := l.Drawable(draws)
	if err != nil {
		problem = problemLabel(l.Sentence(err))
	}
	page, c := control.Gallery(messages.With(context.Background(), l), games), d.window.Canvas()
	cards := newGallery(page.Table(), max(c.Scale(), 2), d.post, func(row int) {
		config, err := games[row].Load()
		if err == nil {
			err = d.play(config)
		}
		if err != nil {
			problem.SetText(l.Sentence(err))
			problem.Show()
			return
		}
		d.window.CenterOnScreen()
	})
	for _, shortcut := range shortcutsOf(runtime.GOOS, input.Alt('Q')) {
		c.AddShortcut(shortcut, func(fyne.Shortcut) { fyne.CurrentApp().Quit() })
	}
	c.SetOnTypedKey(func(e *fyne.KeyEvent) { cards.key(c, keyOf(e)) })
	d.window.SetContent(inset(container.NewBorder(heading(page.Title), problem, nil, nil, cards.root), margin, margin))
	d.window.Resize(gallerySize(len(games)).AddWidthHeight(2*margin+2, 2*margin+44))
}

// chosenLook returns the player's look, which is the same for every game that loads.
func chosenLook(games []control.Listed) view.Look {
	for _, game := range games {
		config, err := game.Load()
		if err == nil {
			return config.Settings.Look()
		}
	}
	return view.Look{}
}
