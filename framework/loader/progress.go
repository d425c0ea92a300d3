package loader

import (
	"context"
	"io"
	"strconv"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"

	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/progress"
)

// progressLine is a line on the terminal that says how far a subcommand is. It
// steps aside for the results, which may go to the same terminal.
type progressLine struct {
	mutex             sync.Mutex
	results, terminal io.Writer
	language          messages.Language
	showing           bool
}

// showProgress returns a context whose progress shows on the terminal until stop
// is called, and the writer to use for results meanwhile.
func showProgress(ctx context.Context, results, terminal io.Writer) (_ context.Context, _ io.Writer, stop func()) {
	line, meter := &progressLine{results: results, terminal: terminal, language: messages.From(ctx)}, &progress.Meter{}
	ctx, cancel := context.WithCancel(progress.With(ctx, meter))
	var drawing sync.WaitGroup
	drawing.Go(func() {
		for {
			select {
			case <-time.After(time.Second / 4):
				line.show(meter.Done())
			case <-ctx.Done():
				line.show(0)
				return
			}
		}
	})
	return ctx, line, func() { cancel(); drawing.Wait() }
}

// show redraws the line, or removes it while nothing is done.
func (l *progressLine) show(done float64) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.erase()
	l.showing = done > 0
	if l.showing {
		_, _ = io.WriteString(l.terminal, l.language.Say(messages.New("cli.progress").With("Percent", strconv.FormatFloat(100*done, 'f', 1, 64))))
	}
}

func (l *progressLine) erase() {
	if l.showing {
		_, _ = io.WriteString(l.terminal, "\r"+ansi.EraseLineRight)
		l.showing = false
	}
}

func (l *progressLine) Write(p []byte) (int, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.erase()
	return l.results.Write(p)
}
