package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
)

// dialog is whatever lies over the window and has the keyboard.
type dialog interface {
	typedKey(*fyne.KeyEvent)
	typedRune(rune)
	Hide()
}

// sheet describes a dialog. Enter accepts it and Escape declines it.
type sheet struct {
	title string
	body  fyne.CanvasObject
	// width is the one wanted. With a height, the body fills it and scrolls itself.
	width, height float32
	// accept, if set, is what the main button does. Its error is shown in the
	// dialog, which stays open for another try.
	acceptLabel string
	accept      func() error
	// declined, if set, is called when the player says no.
	declineLabel string
	declined     func()
	// focus, if set, gets the keyboard with its text selected.
	focus *entry
	// keys, if set, takes the keys that nothing else has a use for.
	keys func(*fyne.KeyEvent)
}

// openSheet is a sheet on the screen.
type openSheet struct {
	sheet
	*widget.PopUp
	frame   *frame
	problem *widget.Label
	scroll  *container.Scroll
	root    *fyne.Container
}

// showSheet opens a dialog, in place of any that is open.
func (f *frame) showSheet(s sheet) *openSheet {
	o := &openSheet{sheet: s, frame: f, problem: newProblemLabel()}
	buttons := container.NewHBox(layout.NewSpacer())
	if s.declineLabel != "" {
		buttons.Add(newButton(s.declineLabel, nil, o.decline))
	}
	if s.accept != nil {
		main := newButton(s.acceptLabel, nil, o.tryAccept)
		main.Importance = widget.HighImportance
		buttons.Add(main)
	}
	middle := s.body
	if s.height == 0 {
		o.scroll = container.NewScroll(s.body)
		middle = o.scroll
	}
	o.root = container.NewBorder(heading(s.title), container.NewVBox(o.problem, inset(buttons, 4, 4)), nil, nil, middle)
	o.PopUp = widget.NewModalPopUp(inset(o.root, 8, 4), f.window.Canvas())
	f.showDialog(o)
	o.Show()
	o.fit()
	o.takeFocus()
	// Fyne drops the focus at the end of the click that opened the dialog.
	f.post(func() {
		if f.dialog == dialog(o) && o.Canvas.Focused() == nil {
			o.takeFocus()
		}
	})
	return o
}

func (o *openSheet) takeFocus() {
	if o.focus != nil {
		o.Canvas.Focus(o.focus)
		o.focus.selectAll()
	}
}

// fit sizes the dialog to its content, as far as the window allows.
func (o *openSheet) fit() {
	room := o.Canvas.Size().SubtractWidthHeight(margin, margin)
	// Wrapped text knows its height only once it has been given its width.
	for range 2 {
		height := o.height
		if o.scroll != nil {
			height = o.MinSize().Height - o.scroll.MinSize().Height + o.body.MinSize().Height + 1
		}
		o.Resize(room.Min(fyne.NewSize(o.width, height)))
		o.root.Refresh()
	}
}

func (o *openSheet) tryAccept() {
	err := o.accept()
	if o.frame.dialog != dialog(o) {
		return // Accepting has opened the next dialog.
	}
	if err == nil {
		o.frame.dismissDialog()
		return
	}
	showProblem(o.problem, err)
	o.fit()
	o.takeFocus()
}

func (o *openSheet) decline() {
	o.frame.dismissDialog()
	if o.declined != nil {
		o.declined()
	}
}

func (o *openSheet) typedKey(key *fyne.KeyEvent) {
	switch {
	case isEnter(key) && o.accept != nil:
		o.tryAccept()
	case key.Name == fyne.KeyEscape, isEnter(key) && o.keys == nil:
		o.decline()
	case o.keys != nil:
		o.keys(key)
	case o.scroll != nil:
		page := o.scroll.Size().Height
		by := map[fyne.KeyName]float32{fyne.KeyUp: -40, fyne.KeyDown: 40, fyne.KeyPageUp: -page, fyne.KeyPageDown: page}[key.Name]
		o.scroll.ScrollToOffset(o.scroll.Offset.AddXY(0, by))
	}
}

// typedRune gives the text field the focus back, which a stray click has taken.
func (o *openSheet) typedRune(char rune) {
	if o.focus != nil && o.Canvas.Focused() == nil {
		o.takeFocus()
		o.focus.TypedRune(char)
	}
}

// showDialog gives the keyboard to a dialog that is about to be shown. The game is
// paused for as long as it is covered.
func (f *frame) showDialog(d dialog) {
	f.dismissDialog()
	f.closeMenu()
	f.pausedForDialog = f.session.Running()
	f.pauseIfRunning()
	f.window.Canvas().Unfocus()
	f.dialog = d
}

func (f *frame) dismissDialog() {
	if d := f.dialog; d != nil {
		f.dialogClosed()
		d.Hide()
	}
}

func (f *frame) dialogClosed() {
	resume := f.pausedForDialog && f.session.Paused()
	f.dialog, f.pausedForDialog = nil, false
	if resume {
		f.session.Pause()
	}
}

// Tell shows a message.
func (f *frame) Tell(title, message string) {
	f.showSheet(sheet{title: title, body: paragraph(message), width: 400, declineLabel: "Close"})
}

// Ask asks for a line of text, until answer takes it or the player gives up.
func (f *frame) Ask(title, question string, answer func(string) error) {
	field := newEntry("")
	f.showSheet(sheet{
		title: title, body: container.NewVBox(paragraph(question), inset(field, 6, 2)), width: 360, focus: field,
		acceptLabel: "OK", accept: func() error { return answer(field.Text) }, declineLabel: "Cancel",
	})
}

// Confirm asks before a game or its score is thrown away.
func (f *frame) Confirm(question string, yes func()) {
	f.showSheet(sheet{
		title: "Are you sure?", body: paragraph(question), width: 360,
		acceptLabel: "Give Up", accept: func() error { yes(); return nil }, declineLabel: "Go Back",
	})
}
