//go:build cgo

package loader

import (
	"io"

	"example.com/gridgame/framework/internal/gui"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/session"
)

// windowless says why no window can open, or returns nil if one can.
func windowless() error { return gui.Unavailable() }

func openWindow(games []session.Config, log io.Writer) error {
	return guard.AsRefusal(gui.Run(games, log))
}
