package gui

import (
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/gui/fynefix"
	"example.com/gridgame/framework/internal/look/boardimage"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/view"
)

const (
	// minWindowWidth is enough for the dialogs.
	minWindowWidth = 540
	margin         = 12
)

// frame is the window of one game: the menu, the button bar, the status panel, the board,
// the banner and the dialog.
type frame struct {
	window fyne.Window
	log    io.Writer
	post   func(func())
	game   *control.Controller
	// shortcuts are those that the window has been given.
	shortcuts []fyne.Shortcut

	menu    *menuBar
	top     *fyne.Container
	bar     *buttonBar
	replay  *replayBar
	status  *statusLine
	board   *board
	pad     *pad
	banner  *banner
	dialogs *dialogs

	// dock holds a docked dialog.
	dock   *fyne.Container
	sizing sizing
}

func newFrame(window fyne.Window, log io.Writer, post func(func()), config control.Config) (*frame, error) {
	f := &frame{window: window, log: log, post: post, status: newStatusLine(), dock: container.New(dockLayout{})}
	f.game = control.New(config, control.FrontEnd{
		Features: action.Screen | action.Pixels | action.Menus, Person: true, Conventions: input.ConventionsOf(runtime.GOOS), Draws: draws,
		Post: func(work func()) { post(func() { f.act(work) }) }, Clipboard: func() string { return fyne.CurrentApp().Clipboard().Content() },
	})
	if err := f.game.Start(); err != nil {
		return nil, f.close()
	}
	f.banner, f.dialogs = newBanner(f.do), &dialogs{window: window, game: f.game, act: f.act, post: post, dock: f.dock}
	f.draw()
	return f, nil
}

// build fills the window for the controller's plugin.
func (f *frame) build() {
	// Decoding the pictures and parsing the fonts take about as long, so they overlap.
	var painter *boardimage.Painter
	var problems []error
	var loading sync.WaitGroup
	loading.Go(func() { painter, problems = newPainter(f.game.Pictures()) })
	fyne.MeasureText("", theme.TextSize(), fyne.TextStyle{Bold: true})
	loading.Wait()
	for _, problem := range problems {
		f.game.Notice(problem)
	}
	zoom := f.game.Frame().Zoom
	if f.board != nil {
		f.board.ready, zoom = false, f.board.chosen
	}
	f.board, f.pad, f.replay = newBoard(painter, f.game, f.act, f.post), newPad(f.game.View().Pad, f.key), nil
	f.board.fetchPictures(f.game.Notice)
	f.board.chosen = zoom
	f.layOut()
	f.bind()
}

func (f *frame) layOut() {
	f.bar, f.menu = newButtonBar(), newMenuBar(f.window, f.game.Menus(), f.chose)
	f.bar.show(f.game.Bar(), f.do)
	f.top = container.NewVBox(f.bar.root)
	top, bottom := container.NewVBox(f.top, f.status), container.New(layout.NewCustomPaddedVBoxLayout(0), f.pad.root, f.banner)
	page := container.NewBorder(container.New(layout.NewCustomPaddedLayout(6, 1, margin, margin), top), container.New(layout.NewCustomPaddedLayout(-8, 0, margin/2, margin/2), bottom), nil, nil, f.board)
	f.window.SetContent(container.New(watchedLayout{resized: func() { f.post(f.dialogs.refit) }, size: &fyne.Size{}}, container.NewStack(page, f.dock)))
}

func (f *frame) bind() {
	c := f.window.Canvas()
	for _, old := range f.shortcuts {
		c.RemoveShortcut(old)
	}
	f.shortcuts = nil
	for _, key := range f.game.Chords() {
		for _, shortcut := range shortcutsOf(runtime.GOOS, key) {
			c.AddShortcut(shortcut, func(fyne.Shortcut) { f.key(key) })
			f.shortcuts = append(f.shortcuts, shortcut)
		}
	}
	c.SetOnTypedKey(func(e *fyne.KeyEvent) { f.key(withShift(keyOf(e), heldModifiers())) })
	if keyboard, ok := c.(desktop.Canvas); ok {
		keyboard.SetOnKeyUp(func(*fyne.KeyEvent) { f.game.Released() })
	}
	c.SetOnTypedRune(func(char rune) {
		f.key(f.game.Meant(input.Typed(char), input.Typed(fynefix.Latin(f.window, char))))
	})
	f.window.SetOnDropped(func(_ fyne.Position, dropped []fyne.URI) {
		if len(dropped) > 0 {
			f.act(func() { f.game.Open(filepath.FromSlash(dropped[0].Path())) })
		}
	})
	f.window.SetCloseIntercept(func() { f.do(action.Quit) })
	fyne.CurrentApp().Lifecycle().SetOnExitedForeground(func() {
		f.act(func() { f.game.Blur() })
		f.post(func() { fynefix.CloseMenu(c) })
	})
}

// act reports input, or takes the result of slow work, and draws what comes of it.
func (f *frame) act(report func()) {
	f.draft()
	report()
	f.draw()
}

// draft tells the controller what the open dialog's fields hold.
func (f *frame) draft() {
	if f.dialogs != nil && f.dialogs.open != nil {
		f.game.Draft(f.dialogs.open.values())
	}
}

func (f *frame) do(id action.ID) { f.act(func() { f.game.Do(id) }) }

// chose takes a menu's command. The menu sees keys before a text field does, so it hands
// that its own.
func (f *frame) chose(id action.ID) {
	editing := map[action.ID]fyne.Shortcut{action.Undo: &fyne.ShortcutUndo{}, action.Redo: &fyne.ShortcutRedo{}}[id]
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
	case f.dialogs.open == nil && key.Chord(), f.dialogs.open != nil && f.dialogs.open.sheet.PassesOn(key):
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
	wear(v.Look)
	if f.board == nil || news.Renewed {
		f.build()
	}
	if title := v.FullTitle(); title != f.window.Title() {
		f.window.SetTitle(title)
	}
	menus := f.game.Menus()
	if !f.menu.holds(menus) {
		f.menu = newMenuBar(f.window, menus, f.chose)
	}
	f.menu.show(menus)
	f.board.givesWay = v.Studying() || v.Docks()
	bar := f.game.Bar()
	f.bar.show(bar, f.do)
	f.showReplay(v.Replay)
	if news.Clipboard != "" {
		fyne.CurrentApp().Clipboard().SetContent(news.Clipboard)
	}
	f.status.show(v.Status)
	f.banner.show(v, bar)
	f.pad.show(v)
	if !v.Exercise {
		f.fitWindow(v.Scene, news.Renewed)
	}
	f.board.show(v, news)
	if !f.board.ready {
		f.board.ready = true
		f.board.update()
	}
	f.dialogs.show(v.Sheet, v.Shielded)
}

func (f *frame) news() view.News {
	news := f.game.News()
	for _, notice := range news.Notices {
		_, _ = fmt.Fprintln(f.log, notice)
	}
	return news
}

// showReplay puts the controls of a replay above the button bar, or none for nil.
func (f *frame) showReplay(replay *view.Replay) {
	if (replay != nil) != (f.replay != nil) {
		f.replay, f.top.Objects = nil, []fyne.CanvasObject{f.bar.root}
		if replay != nil {
			f.replay = newReplayBar(f.game.Command, f.do, func(moves int) { f.act(func() { f.game.Seek(moves) }) })
			f.top.Objects = []fyne.CanvasObject{f.replay.root, f.bar.root}
		}
		f.window.Canvas().Unfocus()
		f.window.Content().Refresh()
	}
	if replay != nil {
		f.replay.show(*replay)
	}
}

func (f *frame) close() error {
	if f.board != nil {
		f.draft()
		f.remember()
	}
	err := f.game.Close()
	f.news()
	return err
}
