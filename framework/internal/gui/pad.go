package gui

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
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
	press   func(input.Key)
	buttons []*fynefix.Button
	// counts are the small numbers in the corners of the buttons.
	counts []*canvas.Text
}

func newPad(keys []view.PadKey, press func(input.Key)) *pad {
	p := &pad{root: container.NewVBox(), press: press}
	p.lay(keys)
	return p
}

// lay makes a button for each key.
func (p *pad) lay(keys []view.PadKey) {
	const mostInARow = 13
	icons := map[input.Key]fyne.Resource{
		"left": theme.NavigateBackIcon(), "right": theme.NavigateNextIcon(), "up": theme.MoveUpIcon(), "down": theme.MoveDownIcon(),
	}
	p.root.RemoveAll()
	p.buttons, p.counts = nil, nil
	for part := range slices.Chunk(keys, mostInARow) {
		row := container.NewHBox()
		for _, key := range part {
			button := fynefix.NewButton(key.Label, icons[key.Key], func() { p.press(key.Key) })
			button.LeastWidth = 36
			p.buttons = append(p.buttons, button)
			count := &canvas.Text{TextSize: 10, Alignment: fyne.TextAlignTrailing}
			count.Move(fyne.NewPos(button.MinSize().Width-3, 0))
			p.counts = append(p.counts, count)
			row.Add(container.NewStack(button, container.NewWithoutLayout(count)))
		}
		p.root.Add(container.NewCenter(row))
	}
	p.root.Hidden = len(keys) == 0
}

// show marks the keys that stay down, and says how many of each value are left. A value of which
// none is left steps back.
func (p *pad) show(v view.View) {
	if !slices.EqualFunc(p.buttons, v.Pad, func(b *fynefix.Button, key view.PadKey) bool { return b.Text == key.Label }) {
		p.lay(v.Pad)
	}
	remaining := v.Scene.Remaining()
	for i, key := range v.Pad {
		value, _ := key.Key.Char()
		left, counted := remaining[value]
		importance, count := widget.MediumImportance, ""
		switch {
		case key.On:
			importance = widget.HighImportance
		case counted && left <= 0:
			importance = widget.LowImportance
		case counted:
			count = strconv.Itoa(left)
		}
		if button := p.buttons[i]; button.Importance != importance {
			button.Importance = importance
			button.Refresh()
		}
		if label, ink := p.counts[i], theme.Color(theme.ColorNamePlaceHolder); label.Text != count || label.Color != ink {
			label.Text, label.Color, label.Hidden = count, ink, count == ""
			label.Refresh()
		}
	}
}
