//go:build cgo

package loader

import (
	"io"

	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/gui"
	"example.com/gridgame/framework/internal/messages"
)

// windowless says why no window can open, or returns nil if one can.
func windowless() error { return gui.Unavailable() }

func openWindow(game control.Config, log io.Writer) error { return gui.Run(game, log) }

func openChooser(l messages.Language, games []control.Listed, log io.Writer) error {
	return gui.Choose(l, games, log)
}
