package gui

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/gui/fynefix"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/text"
)

// showChooser lists the games, each with a button that plays it.
func (d *desktopApp) showChooser(games []control.Config) {
	l, problem := games[0].Language, problemLabel("")
	list := container.NewVBox(heading(l.Word("window.choose")))
	for _, game := range games {
		play := fynefix.NewButton(game.Plugin.Name, nil, func() {
			if err := d.play(game); err != nil {
				problem.SetText(l.Sentence(err))
				problem.Show()
				return
			}
			d.window.CenterOnScreen()
		})
		play.Importance = widget.HighImportance
		sized := container.NewGridWrap(fyne.NewSize(130, 48), play)
		list.Add(container.NewBorder(nil, nil, sized, nil, inset(paragraph(text.FirstSentence(pages.Rules(game.Language, game.Plugin))), 4, 8)))
	}
	list.Add(problem)
	c := d.window.Canvas()
	for _, shortcut := range shortcutsOf(runtime.GOOS, input.Alt('Q')) {
		c.AddShortcut(shortcut, func(fyne.Shortcut) { fyne.CurrentApp().Quit() })
	}
	c.SetOnTypedKey(func(key *fyne.KeyEvent) {
		if step := map[fyne.KeyName]func(){fyne.KeyDown: c.FocusNext, fyne.KeyUp: c.FocusPrevious}[key.Name]; step != nil {
			step()
		}
	})
	d.window.SetContent(container.NewVScroll(inset(list, 20, 16)))
	d.window.Resize(fyne.NewSize(minWindowWidth, min(80+54*float32(len(games)), 600)))
}
