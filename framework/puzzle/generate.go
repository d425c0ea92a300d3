package puzzle

import (
	"context"
	"fmt"
	"runtime"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/text"
)

func (k *kind) generateCommand() framework.Command {
	return framework.Command{Name: "generate", Help: "print numbered puzzles, as text that --load opens\nIt begins at --game.", Count: 1, Run: k.generate}
}

// generated is one line of the JSON that generate prints.
type generated struct {
	Game   int    `json:"game"`
	Puzzle string `json:"puzzle"`
}

// generate prints puzzles. As plain text they make a file that opens as a pack.
func (k *kind) generate(ctx context.Context, in framework.Invocation) error {
	// A deal leaves only garbage, and with so small a heap the collector would take a quarter of the time.
	// This block is never touched, and makes it wait longer.
	const headroom = 24 << 20
	defer runtime.KeepAlive(make([]byte, headroom))
	for i := range in.Count {
		setup := in.Setup
		setup.Number += i
		progress := func(done float64) { framework.Progress(ctx, (float64(i)+done)/float64(in.Count)) }
		board, err := k.numbered(ctx, setup, progress)
		if err != nil {
			return err
		}
		written, err := k.Format.Write(board)
		if err != nil {
			return err
		}
		written = strings.TrimSuffix(written, "\n")
		if in.JSON {
			err = text.WriteJSON(in.Output, generated{Game: setup.Number, Puzzle: written})
		} else {
			_, err = fmt.Fprint(in.Output, separatorBefore(i, written), text.PrintableLines(written), "\n")
		}
		if err != nil {
			return err
		}
		progress(1)
	}
	return nil
}

// separatorBefore returns what parts a puzzle of several lines from the one before it.
func separatorBefore(i int, written string) string {
	if i > 0 && strings.Contains(written, "\n") {
		return separator + "\n"
	}
	return ""
}
