package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/text"
)

// showChooser lists the games, each with a button that plays it.
func (d *desktopApp) showChooser(games []session.Config) {
	problem := newProblemLabel()
	list := container.NewVBox(heading("Choose a game"))
	for _, game := range games {
		play := newButton(game.Plugin.Name, nil, func() {
			if err := d.play(game); err != nil {
				showProblem(problem, err)
				return
			}
			d.window.CenterOnScreen()
		})
		play.Importance = widget.HighImportance
		sized := container.NewGridWrap(fyne.NewSize(130, 48), play)
		list.Add(container.NewBorder(nil, nil, sized, nil, inset(paragraph(text.FirstSentence(game.Plugin.Rules)), 4, 8)))
	}
	list.Add(problem)
	c := d.window.Canvas()
	c.SetOnTypedKey(func(key *fyne.KeyEvent) {
		if step := map[fyne.KeyName]func(){fyne.KeyDown: c.FocusNext, fyne.KeyUp: c.FocusPrevious}[key.Name]; step != nil {
			step()
		}
	})
	d.window.SetContent(container.NewVScroll(inset(list, 20, 16)))
	d.window.Resize(fyne.NewSize(minWindowWidth, min(80+54*float32(len(games)), 600)))
}
