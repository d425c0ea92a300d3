//go:build cgo

package fynefix

import (
	"os"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// Run runs Fyne until it quits, on the main goroutine. Once it has started, fill is given
// the window to fill, and a function that runs work on the window's goroutine. If fill
// fails, no window shows, nor if Run fails with ErrNoOpenGL.
func Run(name, id string, icon fyne.Resource, fill func(fyne.Window, func(func())) error) (err error) {
	// X11 desktops match the window to its desktop entry by this name.
	_ = os.Setenv("RESOURCE_NAME", id)
	a := newApp(name, id)
	a.SetIcon(icon)
	pace := &pacer{
		awaitInput: func(timeout time.Duration) { glfw.WaitEventsTimeout(timeout.Seconds()) },
		interrupt:  glfw.PostEmptyEvent,
		now:        time.Now,
	}
	// Fyne does not follow the system between light and dark if a theme is set before
	// it runs. Posting lets the system's first answer go ahead of the first frame.
	a.Lifecycle().SetOnStarted(func() {
		fyne.Do(func() {
			window := a.NewWindow(name)
			followDesktopScale()
			var loading sync.WaitGroup
			loading.Go(loadGraphicsDriver)
			err = fill(window, pace.post)
			loading.Wait()
			if err == nil {
				err = show(window, pace)
			}
			if err != nil {
				a.Quit()
			}
		})
	})
	a.Run()
	return err
}

// newApp gives the app its ID only once it is made. Fyne then keeps no preferences file,
// which it would rewrite at each exit, and complain of reading while it does.
func newApp(name, id string) fyne.App {
	mendEnvironment()
	about := fyne.AppMetadata{Name: name, Migrations: map[string]bool{"fyneDo": true}}
	app.SetMetadata(about)
	a := app.NewWithID("")
	about.ID = id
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

func show(window fyne.Window, pace *pacer) error {
	// The window is flat, so it needs none of the buffers that Fyne would clear for
	// every frame. That saves 6 MB and a tenth of a frame's time at scale 2.
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
	economize()
	if err := open(window); err != nil {
		return err
	}
	mendKeyboard(window)
	keepPace(window, pace)
	return nil
}

// keepPace hands the pacer the time after each tick of Fyne's loop. An endless animation
// is the one way to be told of a tick, and what it posts runs once the frame is drawn.
func keepPace(window fyne.Window, pace *pacer) {
	ticks := fyne.NewAnimation(time.Hour, func(float32) {
		ticked, queued := pace.now(), false
		fyne.Do(func() {
			// Once told to quit, Fyne runs this on the spot, and a rest would hold it up.
			if queued {
				// Of Fyne's own widgets only a dialog's text field animates, with its cursor.
				_, typing := window.Canvas().Focused().(*Entry)
				pace.rest(ticked, typing || window.Canvas().Overlays().Top() != nil)
			}
		})
		queued = true
	})
	ticks.RepeatCount = fyne.AnimationRepeatForever
	ticks.Start()
}
