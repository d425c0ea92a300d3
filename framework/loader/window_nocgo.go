//go:build !cgo

package loader

import (
	"io"

	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/view"
)

// windowless says why no window can open.
func windowless() error { return messages.New("window.not-built") }

func openWindow(control.Config, io.Writer) error { return windowless() }

func openChooser(messages.Language, view.Look, control.Library, io.Writer) error { return windowless() }

func neverOpened(err error) bool { return err != nil }
