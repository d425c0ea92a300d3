package gui

import (
	"fmt"
	"io"
	"runtime"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/gui/fynefix"
	"example.com/gridgame/framework/internal/look/boardimage"
	"example.com/gridgame/framework/internal/look/pictures"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/view"
)

const (
	// minWindowWidth is enough for the dialogs.
	minWindowWidth = 560
	margin         = 12
)

// frame is the window of one game: the menu, the button bar, the status panel, the board,
// the banner and the dialog.
type frame struct {
	window fyne.Window
	log    io.Writer
	game   *control.Controller

	menu    *menuBar
	top     *fyne.Container
	bar     fyne.CanvasObject
	replay  *replayBar
	status  *figurePanel
	board   *board
	banner  *banner
	dialogs *dialogs

	// fitted is the size that the frame last gave the window, and fittedTo the board that
	// it was for.
	fitted   fyne.Size
	fittedTo framework.Point
}

func newFrame(window fyne.Window, log io.Writer, post func(func()), config control.Config) (*frame, error) {
	// Decoding the pictures and parsing the fonts take about as long, so they overlap.
	var set pictures.Set
	var problems []error
	var loading sync.WaitGroup
	loading.Go(func() { set, problems = pictures.Load(config.Folder, config.Plugin.Resources) })
	f := &frame{window: window, log: log, status: newFigurePanel(0)}
	f.banner = newBanner(f.do)
	fyne.MeasureText("", theme.TextSize(), fyne.TextStyle{Bold: true})
	loading.Wait()
	typeface, err := boardimage.ParseTypeface(theme.DefaultTextBoldFont().Content())
	if err != nil {
		return nil, err
	}
	config.Problems = append(config.Problems, problems...)
	f.game = control.New(config, control.FrontEnd{Kind: action.Window, Attended: true, Post: func(work func()) { post(func() { f.act(work) }) }})
	if err := f.game.Start(); err != nil {
		return nil, f.close()
	}
	f.board = newBoard(boardimage.NewPainter(set, typeface), f.game.Input, f.act)
	f.dialogs = &dialogs{window: window, game: f.game, act: f.act, post: post}
	f.layOut()
	f.bind(post)
	f.draw()
	f.board.ready = true
	f.board.update()
	return f, nil
}

func (f *frame) layOut() {
	bar := container.NewHBox()
	for _, c := range f.game.Bar() {
		bar.Add(commandButton(c, f.do))
	}
	f.bar, f.menu = container.NewCenter(bar), newMenuBar(f.window, f.game.Menus(), f.chose)
	f.top = container.NewStack(f.bar)
	f.window.SetContent(container.NewBorder(
		inset(container.NewVBox(f.top, inset(narrowed(f.status), 0, 3)), margin, 7), inset(f.banner, margin/2, 0), nil, nil, f.board))
}

func (f *frame) bind(post func(func())) {
	c := f.window.Canvas()
	for _, key := range f.game.Chords() {
		for _, shortcut := range shortcutsOf(runtime.GOOS, key) {
			c.AddShortcut(shortcut, func(fyne.Shortcut) { f.key(key) })
		}
	}
	c.SetOnTypedKey(func(e *fyne.KeyEvent) { f.key(keyOf(e)) })
	c.SetOnTypedRune(func(char rune) { f.key(input.Typed(char)) })
	f.window.SetCloseIntercept(func() { f.do(control.QuitID) })
	fyne.CurrentApp().Lifecycle().SetOnExitedForeground(func() {
		f.act(f.game.Blur)
		post(func() { fynefix.CloseMenu(c) })
	})
}

// act reports input, or takes the result of slow work, and draws what comes of it.
func (f *frame) act(report func()) {
	report()
	f.draw()
}

func (f *frame) do(id action.ID) { f.act(func() { f.game.Do(id) }) }

// chose takes a menu's command. The menu sees keys before a text field does, so it hands
// that its own.
func (f *frame) chose(id action.ID) {
	editing := map[action.ID]fyne.Shortcut{control.UndoID: &fyne.ShortcutUndo{}, control.RedoID: &fyne.ShortcutRedo{}}[id]
	if typing, ok := f.window.Canvas().Focused().(*fynefix.Entry); ok && editing != nil {
		typing.TypedShortcut(editing)
		return
	}
	fynefix.CloseMenu(f.window.Canvas())
	f.do(id)
}

func (f *frame) key(key input.Key) {
	c := f.window.Canvas()
	switch {
	case key == "":
	case key.Chord():
		fynefix.CloseMenu(c)
		f.act(func() { f.game.Key(key) })
	case f.dialogs.open != nil:
		f.dialogs.open.key(key)
	case c.Overlays().Top() == nil:
		c.Unfocus()
		f.act(func() { f.game.Key(key) })
	}
}

// draw redraws whatever differs from what is on the screen.
func (f *frame) draw() {
	news, v := f.news(), f.game.View()
	if v.Quit {
		// Quitting takes the focus away, which would come back here.
		fyne.CurrentApp().Lifecycle().SetOnExitedForeground(nil)
		fyne.CurrentApp().Quit()
		return
	}
	if title := v.FullTitle(); title != f.window.Title() {
		f.window.SetTitle(title)
	}
	f.menu.show(f.game.Menus())
	f.showReplay(v.Replay)
	f.status.show(v.Status)
	f.banner.show(v.Banner, v.Warning)
	f.fitWindow(v.Scene.Game.Size())
	f.board.show(v, news)
	f.dialogs.show(v.Sheet)
}

func (f *frame) news() view.News {
	news := f.game.News()
	for _, notice := range news.Notices {
		_, _ = fmt.Fprintln(f.log, notice)
	}
	return news
}

// showReplay puts the controls of a replay in the button bar's place, or none for nil.
func (f *frame) showReplay(replay *view.Replay) {
	if (replay != nil) != (f.replay != nil) {
		f.replay, f.top.Objects[0] = nil, f.bar
		if replay != nil {
			f.replay = newReplayBar(f.game.Command, f.do, func(moves int) { f.act(func() { f.game.Seek(moves) }) })
			f.top.Objects[0] = f.replay.root
		}
		f.window.Canvas().Unfocus()
		f.window.Content().Refresh()
	}
	if replay != nil {
		f.replay.show(*replay)
	}
}

// fitWindow sizes the window for a board of a new shape, unless the player has sized it.
func (f *frame) fitWindow(rows, cols int) {
	shape, c := framework.Point{Row: rows, Col: cols}, f.window.Canvas()
	if shape == f.fittedTo && !f.fitted.IsZero() || f.replay != nil {
		return
	}
	f.fittedTo = shape
	if off := c.Size().Subtract(f.fitted); !f.fitted.IsZero() && max(off.Width, -off.Width, off.Height, -off.Height) > 2 {
		return
	}
	want, least := comfortableSize(rows, cols), c.Content().MinSize()
	around := least.Height - f.board.MinSize().Height + c.Content().Position().Y + fynefix.MenuBarToCome(c)
	f.fitted = fyne.NewSize(max(want.Width, least.Width), want.Height+around)
	f.window.Resize(f.fitted)
}

func (f *frame) close() error {
	err := f.game.Close()
	f.news()
	return err
}
