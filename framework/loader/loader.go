// Package loader is the command line of a program made of plugins. It finds the
// named plugin and its resource folder, and starts a front end on them. It knows
// no plugin until one registers.
package loader

import (
	"context"
	"errors"
	"fmt"
	"os"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/consoleui"
	"example.com/gridgame/framework/internal/text"
)

// The exit statuses.
const (
	exitDone    = 0
	exitFailed  = 1
	exitRefused = 2
)

// Main runs the command line for the registered plugins, and exits. Call it from
// func main, because a window needs the main goroutine.
func Main() {
	streams := consoleui.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}
	os.Exit(run(os.Args, framework.Plugins(), streams))
}

func run(args []string, plugins []framework.Plugin, streams consoleui.Streams) int {
	root := newProgram(args, plugins, streams).command()
	root.SetArgs(args[1:])
	err := root.ExecuteContext(context.Background())
	if err == nil {
		return exitDone
	}
	_, _ = fmt.Fprintf(streams.Err, "%s: %s\n", root.Name(), text.PrintableLines(err.Error()))
	if _, refused := errors.AsType[*framework.InputError](err); refused {
		return exitRefused
	}
	return exitFailed
}

// refused marks an error as wrong usage. It returns nil for nil.
func refused(err error) error {
	if err == nil {
		return nil
	}
	return &framework.InputError{Reason: err.Error()}
}
