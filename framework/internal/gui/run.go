//go:build cgo

package gui

import (
	"io"
	"os"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/go-gl/glfw/v3.3/glfw"

	"example.com/gridgame/framework/internal/play/session"
)

// Run opens the window, and returns when it closes. With several games the player
// chooses one. It must be called on the main goroutine.
//
// Only the files built with cgo need OpenGL, so the rest is tested without it.
func Run(games []session.Config, log io.Writer) (err error) {
	// X11 desktops match the window to its desktop entry by this name.
	_ = os.Setenv("RESOURCE_NAME", "gridgame")
	a := newApp()

	pace := &pacer{
		awaitInput: func(timeout time.Duration) { glfw.WaitEventsTimeout(timeout.Seconds()) },
		interrupt:  glfw.PostEmptyEvent,
		now:        time.Now,
	}
	// Fyne does not follow the system between light and dark if a theme is set before
	// it runs. Posting lets the system's first answer go ahead of the first frame.
	d := &desktopApp{}
	a.Lifecycle().SetOnStarted(func() {
		fyne.Do(func() {
			d = newDesktopApp(a, log, pace.post)
			err = d.show(games)
			if err != nil {
				a.Quit()
				return
			}
			d.keepPace(pace)
		})
	})
	a.Run()
	d.close()
	return err
}

// newApp gives the app its ID only once it is made. Fyne then keeps no preferences file,
// which it would rewrite at each exit, and complain of reading while it does.
func newApp() fyne.App {
	about := fyne.AppMetadata{Name: "GridGame", Migrations: map[string]bool{"fyneDo": true}}
	app.SetMetadata(about)
	a := app.NewWithID("")
	about.ID = "gridgame"
	app.SetMetadata(about)
	dropStopHook(a)
	return a
}

// dropStopHook removes the hook with which Fyne saves its preferences, of which there are
// none. Fyne 2.7 queues the hook while it shuts that queue, and now and then waits for it
// for ever. A hook given to SetOnStopped would do the same.
func dropStopHook(a fyne.App) {
	if lifecycle, ok := a.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		lifecycle.SetOnStoppedHookExecuted(nil)
	}
}

func (d *desktopApp) show(games []session.Config) error {
	var loading sync.WaitGroup
	loading.Go(loadGraphicsDriver)
	err := d.open(games)
	loading.Wait()
	if err != nil {
		return err
	}
	// The window is flat, so it needs none of the buffers that Fyne would clear for
	// every frame.
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
	d.express = newExpressLane(d.window)
	d.economize()
	leaveConsole()
	d.window.Show()
	return nil
}

// keepPace hands the pacer the time after each tick of Fyne's loop. An endless animation
// is the one way to be told of a tick, and what it posts runs once the frame is drawn.
func (d *desktopApp) keepPace(pace *pacer) {
	ticks := fyne.NewAnimation(time.Hour, func(float32) {
		ticked, queued := pace.now(), false
		fyne.Do(func() {
			// Once told to quit, Fyne runs this on the spot, and a rest would hold it up.
			if queued {
				// Only a dialog animates, with the cursor of its text field.
				pace.rest(ticked, d.covered())
			}
		})
		queued = true
	})
	ticks.RepeatCount = fyne.AnimationRepeatForever
	ticks.Start()
}
