package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework/internal/text"
)

// A focused Fyne widget swallows every key. These hand on the ones that they have
// no use for, so that Escape, Enter and the Alt keys work whatever has the focus.

func canvasOf(o fyne.CanvasObject) fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(o) }

func passKey(from fyne.CanvasObject, key *fyne.KeyEvent) {
	if c := canvasOf(from); c != nil && c.OnTypedKey() != nil {
		c.OnTypedKey()(key)
	}
}

func isEnter(key *fyne.KeyEvent) bool { return key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter }

type button struct{ widget.Button }

// newButton returns a button with a label, an icon, or both.
func newButton(label string, icon fyne.Resource, tapped func()) *button {
	b := &button{}
	b.Text, b.Icon, b.OnTapped = label, icon, tapped
	b.ExtendBaseWidget(b)
	return b
}

// MinSize gives a short label a target that is still easy to hit.
func (b *button) MinSize() fyne.Size {
	if b.Text == "" {
		return b.Button.MinSize()
	}
	return b.Button.MinSize().Max(fyne.NewSize(78, 0))
}

func (b *button) TypedKey(key *fyne.KeyEvent) {
	if isEnter(key) {
		b.Tapped(nil)
	} else if key.Name != fyne.KeySpace {
		passKey(b, key)
	}
}

func (b *button) TypedRune(char rune) {
	if char == ' ' {
		b.Tapped(nil)
	} else if c := canvasOf(b); c != nil && c.OnTypedRune() != nil {
		c.OnTypedRune()(char)
	}
}

type entry struct{ widget.Entry }

func newEntry(content string) *entry {
	e := &entry{}
	e.ExtendBaseWidget(e)
	e.SetText(content)
	return e
}

func (e *entry) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape || isEnter(key) {
		passKey(e, key)
		return
	}
	e.Entry.TypedKey(key)
}

func (e *entry) TypedShortcut(shortcut fyne.Shortcut) {
	custom, isCustom := shortcut.(*desktop.CustomShortcut)
	// On a Mac, Alt and an arrow key moves by a word.
	if c, ok := canvasOf(e).(fyne.Shortcutable); ok && isCustom && len(custom.KeyName) == 1 {
		c.TypedShortcut(shortcut)
		return
	}
	e.Entry.TypedShortcut(shortcut)
}

// selectAll selects the text, so that typing replaces it.
func (e *entry) selectAll() { e.Entry.TypedShortcut(&fyne.ShortcutSelectAll{}) }

// newChips returns a button for each label, of which one is chosen, and a function
// that chooses another. A tick marks it as well as a colour.
func newChips(labels []string, chosen int, choose func(int)) (*fyne.Container, func(int)) {
	chips := make([]*button, len(labels))
	show := func(chosen int) {
		for i, chip := range chips {
			chip.Importance, chip.Icon = widget.MediumImportance, nil
			if i == chosen {
				chip.Importance, chip.Icon = widget.HighImportance, theme.ConfirmIcon()
			}
			chip.Refresh()
		}
	}
	longest := 0
	for _, label := range labels {
		longest = max(longest, len([]rune(label)))
	}
	const charsAcross = 60
	grid := container.NewGridWithColumns(min(max(charsAcross/(longest+5), 1), 3))
	for i, label := range labels {
		chips[i] = newButton(label, nil, func() { show(i); choose(i) })
		grid.Add(chips[i])
	}
	show(chosen)
	return grid, show
}

func heading(title string) *widget.Label {
	label := widget.NewLabelWithStyle(title, fyne.TextAlignLeading, fyne.TextStyle{Bold: true})
	label.SizeName, label.Truncation = theme.SizeNameSubHeadingText, fyne.TextTruncateEllipsis
	return label
}

func paragraph(content string) *widget.Label {
	label := widget.NewLabel(content)
	label.Wrapping = fyne.TextWrapWord
	return label
}

// newProblemLabel returns a place for showProblem, hidden until then.
func newProblemLabel() *widget.Label {
	label := paragraph("")
	label.Importance = widget.DangerImportance
	label.Hide()
	return label
}

func showProblem(label *widget.Label, err error) {
	label.SetText(problemText(err))
	label.Show()
}

func problemText(err error) string { return text.Sentence(text.Printable(err.Error())) }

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
