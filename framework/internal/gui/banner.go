package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework/internal/gui/fynefix"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/view"
)

// The banner's height is fixed, so that a message never moves the board under the pointer. In a game it
// holds three lines, or four of small print. A lesson or a review has more to say.
// Under a docked sheet it only keeps the board above that.
const playingHeight, studyingHeight, dockedHeight = 62, 92, 122

// spareRoom is what a text can do without of the padding above and below it.
const spareRoom = 6

// banner is the line under the board, with the buttons that answer it.
type banner struct {
	widget.BaseWidget
	do                   func(action.ID)
	warning              *widget.Label
	label                *widget.RichText
	lines, buttons, root *fyne.Container
	scroll               *container.Scroll
	// caption is small print above the text, for as long as there is room for it.
	caption *caption
	shown   view.Banner
	height  float32
}

func newBanner(do func(action.ID)) *banner {
	b := &banner{do: do, warning: problemLabel(""), label: &widget.RichText{Wrapping: fyne.TextWrapWord, Scroll: container.ScrollNone}, buttons: container.NewVBox()}
	b.caption = newCaption()
	b.lines = container.New(layout.NewCustomPaddedVBoxLayout(0), b.caption.root, inset(b.warning, 0, -spareRoom), inset(b.label, 0, -spareRoom))
	b.scroll = container.NewVScroll(container.New(layout.NewCustomPaddedVBoxLayout(0), layout.NewSpacer(), b.lines, layout.NewSpacer()))
	b.root = container.NewBorder(nil, nil, nil, inset(container.NewCenter(b.buttons), margin/2, 0), b.scroll)
	b.ExtendBaseWidget(b)
	return b
}

func (b *banner) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(b.root) }

// show draws a view's banner, without the commands that are in the bar already. Under a docked sheet
// it is empty.
func (b *banner) show(v view.View, bar []view.Command) {
	v.Banner.Commands = slices.DeleteFunc(slices.Clone(v.Banner.Commands), func(c view.Command) bool {
		return !v.Studying() && slices.ContainsFunc(bar, func(other view.Command) bool { return other.ID == c.ID })
	})
	switch {
	case v.Docks():
		v.Banner, v.Caption = view.Banner{}, ""
	case v.Scene.Advice.Message != "" && !v.Studying() && v.Figures == nil:
		v.Caption = "" // A hint has the player's whole attention.
	}
	content, warning, height := v.Banner, v.Warning, float32(playingHeight)
	if v.Studying() {
		height = studyingHeight
	}
	if v.Docks() {
		height = dockedHeight
	}
	sameCommands := slices.EqualFunc(content.Commands, b.shown.Commands, func(x, y view.Command) bool { return x.Label == y.Label })
	sameText := content.Text == b.shown.Text && content.Trouble == b.shown.Trouble && warning == b.warning.Text
	if sameCommands && sameText && height == b.height && b.caption.shows(v.Caption) {
		return
	}
	b.shown, b.height = content, height
	b.scroll.SetMinSize(fyne.NewSize(0, height))
	style := widget.RichTextStyle{Inline: true, Alignment: fyne.TextAlignCenter, ColorName: theme.ColorNameForeground}
	if content.Trouble {
		style.ColorName = theme.ColorNameError
	}
	if len(content.Commands) > 0 {
		style.Alignment = fyne.TextAlignLeading
	}
	b.caption.show(v.Caption, style.Alignment)
	b.label.Segments = nil
	for _, run := range v.Scene.Runs(content.Text) {
		segment := &widget.TextSegment{Text: run.Text, Style: style}
		if run.Mark != 0 {
			// Only the fixed font has the signs.
			segment.Style.ColorName, segment.Style.TextStyle.Monospace = fyne.ThemeColorName(signColour+string(rune(run.Mark))), true
		}
		b.label.Segments = append(b.label.Segments, segment)
	}
	b.warning.Text, b.warning.Alignment, b.warning.Hidden = warning, style.Alignment, false
	b.lines.Objects[1].(*fyne.Container).Hidden, b.lines.Objects[2].(*fyne.Container).Hidden = warning == "", content.Text == ""
	if !sameCommands {
		b.showButtons(content.Commands)
	}
	b.fit()
}

// showButtons puts more than two in two rows, to leave the text its room.
func (b *banner) showButtons(commands []view.Command) {
	mostInARow := 2
	if b.height == playingHeight {
		mostInARow = len(commands)
	}
	b.buttons.Objects = nil
	row := container.NewHBox()
	for i, c := range commands {
		if i < len(commands)-mostInARow {
			b.buttons.Add(commandButton(c, b.do))
		} else {
			row.Add(commandButton(c, b.do))
		}
	}
	b.buttons.Add(row)
}

// Resize fits the text again.
func (b *banner) Resize(size fyne.Size) {
	if size != b.Size() {
		b.BaseWidget.Resize(size)
		b.fit()
	}
}

// fit leaves the caption out, and then makes small print of a text that would else have to be scrolled.
func (b *banner) fit() {
	for try, size := range []fyne.ThemeSizeName{theme.SizeNameText, theme.SizeNameText, theme.SizeNameCaptionText} {
		b.caption.root.Hidden = try > 0 || b.caption.text.Text == ""
		for _, segment := range b.label.Segments {
			segment.(*widget.TextSegment).Style.SizeName = size
		}
		fynefix.Settle(b.root.Refresh)
		if b.lines.MinSize().Height <= b.height {
			return
		}
	}
}
