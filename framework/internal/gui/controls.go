package gui

import (
	"runtime"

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

// TypedRune keeps a stray space from wiping out the selected text. A player who wins
// with Space is apt to press it once more.
func (e *entry) TypedRune(char rune) {
	if char != ' ' || e.SelectedText() != e.Text {
		e.Entry.TypedRune(char)
	}
}

func (e *entry) TypedShortcut(shortcut fyne.Shortcut) {
	custom, isCustom := shortcut.(*desktop.CustomShortcut)
	if c, ok := canvasOf(e).(fyne.Shortcutable); ok && isCustom && !edits(runtime.GOOS, custom) {
		c.TypedShortcut(shortcut)
		return
	}
	e.Entry.TypedShortcut(shortcut)
}

// edits reports whether a shortcut belongs to the text being typed: one with a key
// such as an arrow, or on a Mac any with Alt, which types accents there.
func edits(platform string, s *desktop.CustomShortcut) bool {
	return len(s.KeyName) > 1 || platform == "darwin" && s.Modifier&fyne.KeyModifierAlt != 0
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
