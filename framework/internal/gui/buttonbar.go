package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// newButtonBar returns the plugin's buttons, but for those that it keeps out of
// the bar. There may be none.
func newButtonBar(f *frame) fyne.CanvasObject {
	bar := container.NewHBox()
	for _, b := range f.session.Plugin().Buttons {
		if !b.Hidden && !b.MenuOnly {
			bar.Add(newButton(b.Label, nil, f.pressing(b)))
		}
	}
	return container.NewCenter(bar)
}
