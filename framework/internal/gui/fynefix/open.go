//go:build cgo

package fynefix

import (
	"bytes"
	"io"
	"log"

	"fyne.io/fyne/v2"

	"example.com/gridgame/framework/internal/messages"
)

// ErrNoOpenGL says that the display cannot show the window.
var ErrNoOpenGL = messages.New("window.no-opengl")

// open shows a window for the first time, or fails with ErrNoOpenGL.
//
// Where the graphics driver is missing or too old, Fyne logs that and ends the program. To try
// the driver beforehand would slow every start, so the log is where Fyne is stopped.
func open(window fyne.Window) (err error) {
	watch := &tripwire{out: log.Writer()}
	log.SetOutput(watch)
	defer func() {
		log.SetOutput(watch.out)
		if watch.tripped {
			_ = recover()
			err = ErrNoOpenGL
		}
	}()
	window.Show()
	return nil
}

// tripwire is a log that panics at Fyne's last words.
type tripwire struct {
	out     io.Writer
	tripped bool
}

func (w *tripwire) Write(entry []byte) (int, error) {
	if bytes.Contains(entry, []byte("window creation error")) {
		w.tripped = true
		panic(ErrNoOpenGL)
	}
	return w.out.Write(entry)
}
