package consoleui

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/text"
)

// RunLines plays with typed commands, and prints the board after each change. It
// moves no cursor and uses no colour, so that a screen reader can follow.
// Attended is true when a person is typing, and false on a pipe.
func RunLines(config session.Config, streams Streams, attended bool) error {
	l := &lines{attended: attended, posted: make(chan func()), signals: make(chan os.Signal, 1)}
	manner := session.Manner{Attended: attended}
	if attended {
		manner.Post = func(deliver func()) { l.posted <- deliver }
		signal.Notify(l.signals, endingSignals()...)
		defer signal.Stop(l.signals)
	}
	l.dialogue = newDialogue(config, manner, streams)
	return l.converse(l)
}

// endingSignals are those on which a person's game is put away before the program
// ends.
func endingSignals() []os.Signal {
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT}
}

// lines is line mode.
type lines struct {
	*dialogue
	attended bool
	posted   chan func()
	signals  chan os.Signal
	greeted  bool
}

// settle says how a slow deal is getting on. Ctrl-C cancels the deal.
func (l *lines) settle() {
	for l.session.Busy() && !l.interpreter.quit {
		select {
		case deliver := <-l.posted:
			deliver()
		case received := <-l.signals:
			_, dealing := l.session.Dealing()
			l.interpreter.quit = !dealing || received != os.Interrupt
			l.session.CancelDeal()
		case <-time.After(time.Second):
			if done, dealing := l.session.Dealing(); dealing {
				_, _ = fmt.Fprintf(l.Err, "Dealing, %.0f%% done. Ctrl-C cancels.\n", 100*done)
			}
		}
	}
}

func (l *lines) await(read func() (string, error)) (string, error) {
	if !l.attended {
		return read()
	}
	type result struct {
		line string
		err  error
	}
	typed, r := make(chan result, 1), result{err: io.EOF}
	go func() {
		line, err := read()
		typed <- result{line, err}
	}()
	select {
	case r = <-typed:
	case <-l.signals:
	}
	if errors.Is(r.err, io.EOF) {
		// The shell's prompt belongs on a line of its own.
		_, _ = fmt.Fprintln(l.Out)
	}
	return r.line, r.err
}

func (l *lines) show(r reply) error {
	var parts []string
	switch {
	case r.refusal != nil:
		_, _ = fmt.Fprintln(l.Err, text.Printable(r.refusal.Error()))
	case r.changed:
		parts = l.describe()
	case len(r.told) == 0:
		parts = []string{"Nothing changed."}
	}
	parts = append(parts, r.told...)
	if !l.greeted {
		l.greeted, parts = true, append(parts, l.greeting())
	}
	out := ""
	if len(parts) > 0 {
		out = strings.Join(parts, "\n") + "\n\n"
	}
	if l.attended {
		out += "> "
	}
	_, err := io.WriteString(l.Out, out)
	return err
}

func (l *lines) describe() []string {
	shown := l.session.Scene()
	parts := []string{l.session.Title(), boardText(shown), figuresText(shown.Status())}
	if standing := l.session.Standing(); standing != record.Clean {
		parts[2] += " (" + standing.String() + ")"
	}
	if message := shown.Message(); message != "" {
		parts = append(parts, message)
	}
	return append(parts, adviceText(shown)...)
}

func (l *lines) greeting() string {
	greeting := fmt.Sprintf("Type a move such as %s ROW COL, or help.", l.session.Plugin().Verbs[0].Name)
	if left, offered := l.session.Left(); offered {
		greeting += "\n" + left + " Type resume or discard, or just play on."
	}
	return greeting
}
