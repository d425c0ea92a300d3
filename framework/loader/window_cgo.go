//go:build cgo

package loader

import (
	"io"

	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/gui"
)

// windowless says why no window can open, or returns nil if one can.
func windowless() error { return gui.Unavailable() }

func openWindow(games []control.Config, log io.Writer) error {
	return gui.Run(games, log)
}
