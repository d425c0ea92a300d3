package gui

import (
	"fmt"
	"runtime"
	"strings"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/look/boardimage"
	"example.com/gridgame/framework/internal/look/pictures"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/text"
)

const (
	// minWindowWidth is enough for the dialogs.
	minWindowWidth = 560
	margin         = 12
)

// frame is the window of one game: the menu, the button bar, the status panel,
// the board and the banner. It is the session's front end.
type frame struct {
	*desktopApp
	session *session.Session

	top    *fyne.Container
	bar    fyne.CanvasObject
	status *figurePanel
	board  *board
	banner *banner

	// dialog is the open dialog, or nil.
	dialog          dialog
	pausedForDialog bool
	// replay is the replay in view in place of the game, or nil.
	replay *replayBar
	// stopReplay cancels the work behind a replay.
	stopReplay func()
	// trouble or remark is shown in the banner until the player does something else.
	trouble, remark string
	// folder is where a file was last opened or saved.
	folder string
	// refusal is the session's latest.
	refusal error
	// fitted is the size that the frame last gave the window, and fittedTo the
	// board that it was for.
	fitted   fyne.Size
	fittedTo framework.Point
	alarm    *time.Timer
}

func newFrame(d *desktopApp, config session.Config) (*frame, error) {
	// Decoding the pictures and parsing the fonts take about as long, so they overlap.
	var set pictures.Set
	var problems []error
	var loading sync.WaitGroup
	loading.Go(func() { set, problems = pictures.Load(config.Folder, config.Plugin.Resources) })
	f := &frame{desktopApp: d, banner: newBanner()}
	fyne.MeasureText("", theme.TextSize(), fyne.TextStyle{Bold: true})
	loading.Wait()
	typeface, err := boardimage.ParseTypeface(theme.DefaultTextBoldFont().Content())
	if err != nil {
		return nil, err
	}
	config.Problems = append(config.Problems, problems...)
	f.session = session.New(config, f, session.Manner{Attended: true, Post: d.post})
	f.status = newFigurePanel(typeface, 0)
	f.board = newBoard(boardimage.NewPainter(set, typeface), f)
	f.bar = newButtonBar(f)
	f.top = container.NewStack(f.bar)

	f.session.Start()
	if f.session.Empty() && f.refusal != nil {
		f.close()
		return nil, f.refusal
	}
	d.window.SetMainMenu(newMenu(f))
	d.window.SetContent(container.NewBorder(
		inset(container.NewVBox(f.top, inset(narrowed(f.status), 0, 3)), margin, 7), inset(f.banner, margin/2, 0), nil, nil,
		f.board))
	f.bindKeys()
	d.app.Lifecycle().SetOnExitedForeground(f.lostFocus)
	f.tick()
	f.fitWindow()
	f.board.ready = true
	f.Changed()
	return f, nil
}

func (f *frame) close() {
	f.closeReplay()
	f.setAlarm(0)
	f.session.Close()
	f.takeNotices()
}

// scene returns what is in view: the replay, or else the game.
func (f *frame) scene() scene.Scene {
	if f.replay != nil {
		return f.replay.Scene()
	}
	return f.session.Scene()
}

// Changed redraws whatever differs from what is on the screen.
func (f *frame) Changed() {
	title := f.session.Title()
	if f.replay != nil {
		title = f.replay.title
	} else if standing := f.session.Standing(); standing != record.Clean {
		title += " · " + standing.String()
	}
	if title != f.window.Title() {
		f.window.SetTitle(title)
	}
	f.takeNotices()
	if f.board.ready {
		f.fitWindow()
		f.board.update()
	}
	f.tick()
}

// tick updates what changes with time alone, and sets the alarm for its next
// change. The board is left alone, and nothing wakes while the clock stands.
func (f *frame) tick() {
	shown := f.scene()
	f.status.show(shown.Status(), f.showNow)
	f.banner.show(f.bannerContent(shown))
	switch _, dealing := f.session.Dealing(); {
	case dealing:
		f.setAlarm(time.Second / 10)
	case f.session.Running():
		f.session.KeepClock()
		f.setAlarm(time.Second - shown.Clock%time.Second)
	default:
		f.setAlarm(0)
	}
}

// setAlarm calls tick after a wait, or never for 0.
func (f *frame) setAlarm(wait time.Duration) {
	if f.alarm != nil {
		f.alarm.Stop()
	}
	if wait > 0 {
		f.alarm = time.AfterFunc(wait, func() { f.post(f.tick) })
	}
}

func (f *frame) takeNotices() {
	for _, notice := range f.session.TakeNotices() {
		_, _ = fmt.Fprintln(f.log, notice)
		f.trouble = strings.TrimSpace(f.trouble + "\n" + text.Sentence(notice))
	}
}

// fitWindow sizes the window for a board of a new shape, unless the player has
// sized it.
func (f *frame) fitWindow() {
	rows, cols := f.session.Scene().Game.Size()
	shape, c := framework.Point{Row: rows, Col: cols}, f.window.Canvas()
	if shape == f.fittedTo && !f.fitted.IsZero() {
		return
	}
	f.fittedTo = shape
	if off := c.Size().Subtract(f.fitted); !f.fitted.IsZero() && max(off.Width, -off.Width, off.Height, -off.Height) > 2 {
		return
	}
	around := c.Size().Height - f.board.Size().Height
	if !f.board.ready && c.Content().Position().Y == 0 && runtime.GOOS != "darwin" {
		// Fyne adds the menu bar only when the window first shows.
		around += fyne.MeasureText("M", theme.TextSize(), fyne.TextStyle{}).Height + theme.InnerPadding() + 1
	}
	want := comfortableSize(rows, cols)
	f.fitted = fyne.NewSize(max(want.Width, c.Content().MinSize().Width), want.Height+around)
	f.window.Resize(f.fitted)
}

// do carries out one of the player's commands, in place of whatever dialog or
// replay is open.
func (f *frame) do(command func()) {
	f.dismissDialog()
	f.closeMenu()
	f.closeReplay()
	f.trouble, f.remark = "", ""
	command()
	f.Changed()
}

// doing returns do with its command, for a button or a menu item.
func (f *frame) doing(command func()) func() { return func() { f.do(command) } }

func (f *frame) lostFocus() {
	f.pauseIfRunning()
	// Leaving by Alt and Tab lets go of Alt, which Fyne takes for a call for the menu.
	f.post(f.closeMenu)
}

func (f *frame) pauseIfRunning() {
	f.board.letGo()
	if f.session.Running() {
		f.session.Pause()
	}
}

// Refuse shows in the banner why a request failed.
func (f *frame) Refuse(err error) {
	f.refusal, f.trouble = err, problemText(err)
	f.tick()
}
