package framework

import (
	"context"
	"io"
)

// Command is a subcommand, as in "gridgame Mines generate". Each takes the
// option flags, --game, --dir and --json.
type Command struct {
	// Name is one word in lower case.
	Name string
	// Help is one line that says what the command does, then any details.
	Help string
	// Count, if positive, gives the command a --count flag with this default.
	Count int
	// ReadsFile gives the command an optional FILE argument.
	ReadsFile bool
	// Run does the work, and should stop when its context ends.
	Run func(context.Context, Invocation) error
}

// Invocation is one run of a [Command].
type Invocation struct {
	// Setup holds the options, and --game or else 1. That number is positive, but
	// may be past [Plugin.LastBoard].
	Setup Setup
	// Count is the value of --count: at least 1, if the command has that flag.
	Count int
	// JSON is true when input and output are one JSON object a line.
	JSON bool
	// Input is FILE, or else standard input, decoded to UTF-8 with "\n" between
	// lines.
	Input io.Reader
	// Bytes returns FILE as it is, for a format that is not text. It is nil for standard
	// input and a pipe, and leaves Input to be read from its start.
	Bytes func() ([]byte, error)
	// Output takes the results.
	Output io.Writer
}
