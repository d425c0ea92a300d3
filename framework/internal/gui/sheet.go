package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/gui/fynefix"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/view"
)

// dialogs draws the view's sheet, whichever that is.
type dialogs struct {
	window    fyne.Window
	game      *control.Controller
	act, post func(func())
	// dock is where a docked dialog goes. Any other is a popup, which covers the window.
	dock *fyne.Container
	// open is the dialog on the screen, or nil.
	open *dialog
	// folder is where a file was last opened or saved.
	folder string
}

// dialog is a sheet on the screen.
type dialog struct {
	// popUp is nil for a docked one.
	popUp  *widget.PopUp
	canvas fyne.Canvas
	owner  *dialogs
	sheet  *view.Sheet

	root   *fyne.Container
	shield *shield
	// scroll holds the body, unless that is a table, which scrolls by itself.
	scroll  *container.Scroll
	table   *table
	gallery *gallery
	pager   *pager
	fields  []*field
	// picker is the file picker that lies over the dialog, or nil.
	picker interface{ Hide() }
}

func (ds *dialogs) show(sheet *view.Sheet, shielded bool) {
	if ds.open != nil && ds.open.sheet != sheet {
		ds.open.closePicker()
		ds.open.hide()
		ds.open = nil
	}
	if ds.open == nil && sheet != nil {
		ds.openDialog(sheet)
	}
	if ds.open != nil {
		setVisible(ds.open.shield, shielded)
	}
}

func (ds *dialogs) openDialog(sheet *view.Sheet) {
	d := &dialog{canvas: ds.window.Canvas(), owner: ds, sheet: sheet, shield: newShield(func() { ds.act(ds.game.StrayClick) })}
	ds.open = d
	d.canvas.Unfocus()
	if sheet.Docked {
		ds.dock.Add(d.card())
	} else {
		d.root = container.NewBorder(heading(sheet.Title), container.NewVBox(problemLabel(sheet.Problem), inset(d.answers(), 4, 4)), nil, nil, d.body())
		d.popUp = widget.NewModalPopUp(container.NewStack(inset(d.root, 8, 4), d.shield), d.canvas)
		d.popUp.Show()
	}
	d.fit()
	d.takeFocus()
	ds.post(func() {
		if ds.open != d {
			return
		}
		// Fyne drops the focus at the end of the click that opened the dialog.
		if d.canvas.Focused() == nil {
			d.takeFocus()
		}
		ds.act(ds.game.SheetShown)
	})
}

func (d *dialog) hide() {
	if d.popUp != nil {
		d.popUp.Hide()
		return
	}
	d.canvas.Unfocus()
	d.owner.dock.RemoveAll()
	d.owner.dock.Refresh()
}

// refit follows a change of the window's size.
func (ds *dialogs) refit() {
	if ds.open != nil {
		ds.open.fit()
	}
}

// answers returns a button for each, with the main one on the right.
func (d *dialog) answers() fyne.CanvasObject {
	buttons := container.NewHBox(layout.NewSpacer())
	for i := range slices.Backward(d.sheet.Answers) {
		buttons.Add(d.answerButton(i))
	}
	return buttons
}

func (d *dialog) answerButton(i int) *fynefix.Button {
	answer := d.sheet.Answers[i]
	button := fynefix.NewButton(answer.Label, nil, func() { d.give(i) })
	if answer.Keys[0] == input.Enter {
		button.Importance = widget.HighImportance
	}
	return button
}

func (d *dialog) body() fyne.CanvasObject {
	body := container.NewVBox(drawBlocks(d.sheet.Blocks)...)
	if len(d.sheet.Leaves) > 0 {
		d.pager = newPager(d.sheet.Leaves, d.fit)
		body.Add(d.pager.root)
	}
	if len(d.sheet.Fields) > 0 {
		body.Add(d.newFields())
	}
	pick := func(row int) { d.owner.act(func() { d.owner.game.Pick(row) }) }
	switch rows := d.sheet.Table(); {
	case rows == nil:
	case rows.Cards != nil:
		d.gallery = newGallery(rows.Cards, d.canvas.Scale(), d.owner.post, func(row int, second bool) {
			d.owner.act(func() { d.owner.game.PickCard(row, second) })
		})
		return d.gallery.root
	default:
		d.table = newTable(rows, pick, func(column int) { d.owner.act(func() { d.owner.game.Sort(column) }) })
		if d.sheet.Blocks[0].Table == nil {
			return container.NewBorder(body, nil, nil, nil, d.table.root)
		}
		return container.NewBorder(nil, body, nil, nil, d.table.root)
	}
	d.scroll = container.NewScroll(body)
	return d.scroll
}

func (d *dialog) values() []string {
	values := make([]string, len(d.fields))
	for i, f := range d.fields {
		values[i] = f.value()
	}
	return values
}

func (d *dialog) give(answer int) {
	d.owner.act(func() { d.owner.game.Answer(answer, d.values()) })
}

// typing returns the entry that takes the keyboard, or nil.
func (d *dialog) typing() *fynefix.Entry {
	if len(d.fields) != 1 || len(d.sheet.Fields[0].Choices) > 0 {
		return nil
	}
	return d.fields[0].entry
}

func (d *dialog) takeFocus() {
	if entry := d.typing(); entry != nil {
		entry.Take(d.canvas)
	}
}

// fit sizes the dialog to its content, as far as the window allows.
func (d *dialog) fit() {
	if d.popUp == nil {
		fynefix.Settle(d.owner.dock.Refresh)
		return
	}
	want, hugs := fyne.NewSize(420, 0), d.scroll != nil
	switch {
	case d.gallery != nil:
		want = d.canvas.Size()
	case len(d.sheet.Groups()) > 1:
		want, hugs = fyne.NewSize(580, 820), false // Tabs that moved would run from the pointer.
	case d.table != nil:
		want = fyne.NewSize(720, 560)
	case d.sheet.Page:
		want.Width = 540
	}
	want.Width = max(want.Width, d.popUp.MinSize().Width)
	fynefix.Settle(func() {
		if hugs {
			want.Height = d.popUp.MinSize().Height - d.scroll.MinSize().Height + d.scroll.Content.MinSize().Height + 1
		}
		d.popUp.Resize(d.canvas.Size().SubtractWidthHeight(margin, margin).Min(want))
		d.root.Refresh()
	})
	if d.table != nil {
		d.table.reveal()
	}
}

func (d *dialog) key(key input.Key) {
	char, isChar := key.Char()
	switch answer := d.sheet.AnswerTo(key); {
	case d.picker != nil:
		if key == input.Escape {
			d.closePicker()
		}
	case d.owner.game.IsStray(key):
	case d.gallery != nil && d.gallery.key(d.canvas, key):
	case d.table != nil && d.table.takes(key):
		d.table.key(key)
	case answer >= 0:
		d.give(answer)
	case isChar && d.typing() != nil:
		// A stray click has taken the focus.
		d.takeFocus()
		d.typing().TypedRune(char)
	case d.pager != nil && (key == "left" || key == "right"):
		d.pager.turn(map[input.Key]int{"left": -1, "right": 1}[key])
	case d.scroll != nil:
		page := d.scroll.Size().Height
		d.scroll.ScrollToOffset(d.scroll.Offset.AddXY(0, map[input.Key]float32{"up": -40, "down": 40, "pgup": -page, "pgdown": page}[key]))
	}
}
