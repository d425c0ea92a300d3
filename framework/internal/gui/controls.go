package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework/internal/gui/fynefix"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/view"
)

func commandButton(c view.Command, do func(action.ID)) *fynefix.Button {
	button := fynefix.NewButton(c.Label, nil, func() { do(c.ID) })
	if c.Checked {
		button.Importance = widget.HighImportance
	}
	return button
}

func heading(title string) *widget.Label {
	label := bold(title)
	label.SizeName = theme.SizeNameSubHeadingText
	return label
}

func bold(content string) *widget.Label {
	return &widget.Label{Text: content, TextStyle: fyne.TextStyle{Bold: true}, Truncation: fyne.TextTruncateEllipsis}
}

func paragraph(content string) *widget.Label {
	return &widget.Label{Text: content, Wrapping: fyne.TextWrapWord}
}

func smallPrint(content string) *widget.Label {
	label := paragraph(content)
	label.SizeName = theme.SizeNameCaptionText
	return label
}

// problemLabel is hidden while it has no text.
func problemLabel(problem string) *widget.Label {
	label := paragraph(problem)
	label.Importance, label.Hidden = widget.DangerImportance, problem == ""
	return label
}

func inset(o fyne.CanvasObject, across, down float32) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(down, down, across, across), o)
}

func setVisible(o fyne.CanvasObject, visible bool) {
	switch {
	case visible == o.Visible():
	case visible:
		o.Show()
	default:
		o.Hide()
	}
}

// watchedLayout gives its one object all the room, and tells when that changes.
type watchedLayout struct {
	size    *fyne.Size
	resized func()
}

func (watchedLayout) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (l watchedLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects[0].Resize(size)
	if size != *l.size {
		*l.size = size
		l.resized()
	}
}
