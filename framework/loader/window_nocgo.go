//go:build !cgo

package loader

import (
	"errors"
	"io"

	"example.com/gridgame/framework/internal/play/session"
)

// windowless says why no window can open.
func windowless() error { return errors.New("this build has no window, as it was made without cgo") }

func openWindow([]session.Config, io.Writer) error { return windowless() }
