package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework/internal/gui/fynefix"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/view"
)

// pad is the row of the game's own keys under the board.
type pad struct {
	root    *fyne.Container
	buttons []*fynefix.Button
}

func newPad(keys []view.PadKey, press func(input.Key)) *pad {
	const mostInARow = 13
	icons := map[input.Key]fyne.Resource{
		"left": theme.NavigateBackIcon(), "right": theme.NavigateNextIcon(), "up": theme.MoveUpIcon(), "down": theme.MoveDownIcon(),
	}
	p := &pad{root: container.NewVBox()}
	for part := range slices.Chunk(keys, mostInARow) {
		row := container.NewHBox()
		for _, key := range part {
			button := fynefix.NewButton(key.Label, icons[key.Key], func() { press(key.Key) })
			button.LeastWidth = 36
			p.buttons = append(p.buttons, button)
			row.Add(button)
		}
		p.root.Add(container.NewCenter(row))
	}
	p.root.Hidden = len(keys) == 0
	return p
}

// show marks the keys that stay down.
func (p *pad) show(keys []view.PadKey) {
	for i, key := range keys {
		importance := widget.MediumImportance
		if key.On {
			importance = widget.HighImportance
		}
		if button := p.buttons[i]; button.Importance != importance {
			button.Importance = importance
			button.Refresh()
		}
	}
}
