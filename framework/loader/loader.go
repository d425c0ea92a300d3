// Package loader is the command line of a program made of plugins. It finds the
// named plugin and its resource folder, and starts a front end on them. It knows
// no plugin until one registers.
package loader

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"golang.org/x/term"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/consoleui"
	"example.com/gridgame/framework/internal/control/quit"
	"example.com/gridgame/framework/internal/text"
)

// The exit statuses.
const (
	exitDone    = 0
	exitFailed  = 1
	exitRefused = 2
)

// Main runs the command line for the registered plugins. It returns if all went
// well, and else exits with status 1 or 2. Call it from func main, because a window
// needs the main goroutine.
func Main() {
	status := run(os.Args, framework.Plugins(), streams{
		Streams:   consoleui.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr},
		terminals: terminals{in: isTerminal(os.Stdin), out: isTerminal(os.Stdout), err: isTerminal(os.Stderr)},
	})
	if status != exitDone {
		os.Exit(status)
	}
}

// streams are the standard streams, and what is known of them.
type streams struct {
	consoleui.Streams
	terminals terminals
}

// terminals says which of the standard streams are terminals.
type terminals struct{ in, out, err bool }

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

func run(args []string, plugins []framework.Plugin, streams streams) int {
	p := newProgram(args, plugins, streams)
	root := p.command(args[1:])
	root.SetArgs(args[1:])
	err := root.ExecuteContext(context.Background())
	if err == nil {
		return exitDone
	}
	if stopped, ok := errors.AsType[quit.Stopped](err); ok {
		dieOf(stopped.Signal)
	}
	_, _ = fmt.Fprintf(streams.Err, "%s: %s\n", root.Name(), text.PrintableLines(p.language.Error(err)))
	if _, refused := errors.AsType[*framework.InputError](err); refused {
		return exitRefused
	}
	return exitFailed
}

// dieOf ends the program by a signal that it put off until all was saved, so that a shell
// can tell. It returns where the system has no such signals.
func dieOf(signal os.Signal) {
	if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(signal) == nil {
		time.Sleep(time.Second)
	}
}
