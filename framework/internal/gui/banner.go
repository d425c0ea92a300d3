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
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/play/view"
)

// bannerHeight holds three lines, or four of small print. It is fixed, so that a message never
// moves the board under the pointer.
const bannerHeight = 78

// spareRoom is what a text can do without of the padding above and below it.
const spareRoom = 3

// banner is the line under the board, with the buttons that answer it.
type banner struct {
	widget.BaseWidget
	do                   func(action.ID)
	warning              *widget.Label
	label                *widget.RichText
	lines, buttons, root *fyne.Container
	shown                view.Banner
}

func newBanner(do func(action.ID)) *banner {
	b := &banner{do: do, warning: problemLabel(""), label: &widget.RichText{Wrapping: fyne.TextWrapWord, Scroll: container.ScrollNone}, buttons: container.NewVBox()}
	b.lines = container.New(layout.NewCustomPaddedVBoxLayout(-12), b.warning, b.label)
	centred := container.New(layout.NewCustomPaddedVBoxLayout(0), layout.NewSpacer(), inset(b.lines, 0, -spareRoom), layout.NewSpacer())
	scroll := container.NewVScroll(centred)
	scroll.SetMinSize(fyne.NewSize(0, bannerHeight))
	b.root = container.NewBorder(nil, nil, nil, inset(container.NewCenter(b.buttons), margin/2, 0), scroll)
	b.ExtendBaseWidget(b)
	return b
}

func (b *banner) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(b.root) }

func (b *banner) show(content view.Banner, warning string, shown scene.Scene) {
	sameCommands := slices.EqualFunc(content.Commands, b.shown.Commands, func(x, y view.Command) bool { return x.Label == y.Label })
	if sameCommands && content.Text == b.shown.Text && content.Trouble == b.shown.Trouble && warning == b.warning.Text {
		return
	}
	b.shown = content
	style := widget.RichTextStyle{Inline: true, Alignment: fyne.TextAlignCenter, ColorName: theme.ColorNameForeground}
	if content.Trouble {
		style.ColorName = theme.ColorNameError
	}
	if len(content.Commands) > 0 {
		style.Alignment = fyne.TextAlignLeading
	}
	b.label.Segments = nil
	for _, run := range shown.Runs(content.Text) {
		segment := &widget.TextSegment{Text: run.Text, Style: style}
		if run.Mark != 0 {
			// Only the fixed font has the signs.
			segment.Style.ColorName, segment.Style.TextStyle.Monospace = fyne.ThemeColorName(signColour+string(rune(run.Mark))), true
		}
		b.label.Segments = append(b.label.Segments, segment)
	}
	b.warning.Text, b.warning.Alignment, b.warning.Hidden = warning, style.Alignment, warning == ""
	b.label.Hidden = content.Text == ""
	if !sameCommands {
		b.showButtons(content.Commands)
	}
	b.fit()
}

// showButtons puts more than two in two rows, to leave the text its room.
func (b *banner) showButtons(commands []view.Command) {
	const mostInARow = 2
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

// fit makes small print of a text that would else have to be scrolled.
func (b *banner) fit() {
	for _, size := range []fyne.ThemeSizeName{theme.SizeNameText, theme.SizeNameCaptionText} {
		for _, segment := range b.label.Segments {
			segment.(*widget.TextSegment).Style.SizeName = size
		}
		fynefix.Settle(b.root.Refresh)
		if b.lines.MinSize().Height-2*spareRoom <= bannerHeight {
			return
		}
	}
}
