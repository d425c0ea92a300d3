package gui

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynedialog "fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework/internal/control/files"
	"example.com/gridgame/framework/internal/gui/fynefix"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// field is a sheet's field on the screen. Its entry holds the value, seen or not.
type field struct {
	root  fyne.CanvasObject
	entry *fynefix.Entry
	value func() string
	// chips are the buttons of its choices.
	chips []*fynefix.Button
}

func (d *dialog) newField(f view.Field) *field {
	entry := fynefix.NewEntry(f.Value)
	entry.Ignores = func(char rune) bool { return d.owner.game.IsStray(input.Typed(char)) }
	drawn, rows := &field{entry: entry, value: func() string { return entry.Text }}, container.NewVBox()
	drawn.root = inset(rows, 6, 2)
	switch {
	case len(f.Choices) > 0:
		rows.Add(drawn.newChips(f.Choices))
		entry.OnChanged = func(string) { d.markChips() }
		if f.Free {
			rows.Add(container.NewBorder(nil, nil, widget.NewLabel(d.owner.game.Language().Word("window.your-own")), nil, entry))
		}
		title := paragraph(f.Label)
		title.TextStyle.Bold = true
		drawn.root = container.NewBorder(nil, nil, container.NewGridWrap(fyne.NewSize(124, 32), title), nil, container.New(layout.NewCustomPaddedLayout(0, 0, 4, margin), rows))
	case f.File != 0:
		entry.PlaceHolder = f.Label
		rows.Objects = append(rows.Objects, entry, d.newFolderRow(f.File, drawn))
	default:
		entry.PlaceHolder = f.Label
		rows.Add(entry)
	}
	if f.Help != "" {
		rows.Add(container.New(layout.NewCustomPaddedLayout(-8, -4, -6, 0), smallPrint(f.Help)))
	}
	return drawn
}

// newFields draws the sheet's fields. Of several groups it shows one at a time, under a row of tabs.
func (d *dialog) newFields() fyne.CanvasObject {
	groups, tabs, rows := d.sheet.Groups(), container.NewHBox(), container.NewVBox()
	tabs.Hidden = len(groups) < 2
	for _, f := range d.sheet.Fields {
		d.fields = append(d.fields, d.newField(f))
		rows.Add(d.fields[len(d.fields)-1].root)
	}
	turnTo := func(group int) {
		for i, f := range d.fields {
			setVisible(f.root, d.sheet.Fields[i].Group == groups[group])
		}
		for i, tab := range tabs.Objects {
			tab.(*fynefix.Button).Importance = map[bool]widget.Importance{true: widget.HighImportance, false: widget.LowImportance}[i == group]
		}
	}
	for i, group := range groups {
		tabs.Add(fynefix.NewButton(group, nil, func() { turnTo(i); d.fit() }))
	}
	turnTo(0)
	d.markChips()
	if tabs.Hidden {
		return rows
	}
	return container.NewVBox(inset(tabs, 6, 0), widget.NewSeparator(), rows)
}

// newChips returns a button for each choice, which puts its value into the entry.
func (f *field) newChips(choices []view.Choice) *fyne.Container {
	rows := container.New(layout.NewRowWrapLayout())
	for _, choice := range choices {
		chip := fynefix.NewButton(choice.Label, theme.ConfirmIcon(), func() { f.entry.SetText(choice.Value) })
		chip.LeastWidth = chip.MinSize().Width // It keeps the room for its tick, so that no chip moves.
		f.chips = append(f.chips, chip)
		rows.Add(chip)
	}
	return rows
}

// markChips gives the choice that each field holds a tick as well as a colour, and disables those
// of a field that does not apply.
func (d *dialog) markChips() {
	values := d.values()
	for i, f := range d.sheet.Fields {
		chosen := slices.IndexFunc(f.Choices, func(c view.Choice) bool { return c.Value == values[i] })
		applies := f.Applies == nil || f.Applies(values)
		for n, chip := range d.fields[i].chips {
			chip.Importance, chip.Icon = widget.MediumImportance, nil
			if n == chosen && applies {
				chip.Importance, chip.Icon = widget.HighImportance, theme.ConfirmIcon()
			}
			if applies {
				chip.Enable()
			} else {
				chip.Disable()
			}
			chip.Refresh()
		}
	}
}

// newFolderRow says which folder a file's name is in, beside a button to browse. The name
// is typed, because Fyne's own dialog cannot be used without a mouse, and would empty an
// existing file before anything is written.
func (d *dialog) newFolderRow(use view.FileUse, f *field) fyne.CanvasObject {
	ds, l, where := d.owner, d.owner.game.Language(), paragraph("")
	moveTo := func(folder, name string) {
		ds.folder = filepath.Clean(folder)
		where.SetText(l.Say(messages.New("window.in-folder").With("Folder", text.Printable(ds.folder))))
		f.entry.SetText(name)
	}
	if ds.folder == "" {
		ds.folder, _ = os.UserHomeDir()
	}
	f.value = func() string {
		name := files.PathOf(f.entry.Text)
		if name != "" && !filepath.IsAbs(name) {
			return filepath.Join(ds.folder, name)
		}
		return name
	}
	folder, name := filepath.Split(f.value())
	moveTo(cmp.Or(folder, ds.folder), name)
	return container.NewBorder(nil, nil, nil, container.NewCenter(fynefix.NewButton(l.Word("window.browse"), nil, func() {
		d.browse(use, func(path string) {
			if use == view.ToWrite {
				moveTo(path, f.entry.Text)
				return
			}
			moveTo(filepath.Split(path))
			d.give(d.sheet.AnswerTo(input.Enter))
		})
	})), where)
}

// browse lets the player pick a file to read, or a folder to write in.
func (d *dialog) browse(use view.FileUse, picked func(path string)) {
	window := d.owner.window
	picker := fynedialog.NewFolderOpen(func(folder fyne.ListableURI, _ error) {
		if folder != nil {
			picked(filepath.FromSlash(folder.Path()))
		}
	}, window)
	if use == view.ToRead {
		picker = fynedialog.NewFileOpen(func(file fyne.URIReadCloser, _ error) {
			if file != nil {
				_ = file.Close()
				picked(filepath.FromSlash(file.URI().Path()))
			}
		}, window)
	}
	if place, err := storage.ListerForURI(storage.NewFileURI(d.owner.folder)); err == nil {
		picker.SetLocation(place)
	}
	d.picker = picker
	picker.SetOnClosed(func() { d.picker = nil })
	picker.SetView(fynedialog.ListView)
	picker.Show()
	picker.Resize(d.canvas.Size().SubtractWidthHeight(margin, margin).Min(fyne.NewSize(760, 560)))
}

func (d *dialog) closePicker() {
	if picker := d.picker; picker != nil {
		d.picker = nil
		picker.Hide()
	}
}
