//go:build cgo

package loader

import (
	"errors"
	"io"

	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/gui"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/view"
)

// windowless says why no window can open, or returns nil if one can.
func windowless() error { return gui.Unavailable() }

func openWindow(game control.Config, log io.Writer) error { return gui.Run(game, log) }

func openChooser(l messages.Language, look view.Look, library control.Library, log io.Writer) error {
	return gui.Choose(l, look, library, log)
}

// neverOpened reports whether openWindow failed for want of a window, so the terminal would do.
func neverOpened(err error) bool { return errors.Is(err, gui.ErrNoOpenGL) }
