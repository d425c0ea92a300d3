package consoleui

import (
	"io"
	"os"
	"strings"
	"syscall"
	"testing"

	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/testgame"
)

// attendedLines returns line mode for a person who types a text and then waits, and a
// channel that says when the text has been used up.
func attendedLines(t *testing.T, config control.Config, typed string) (*lines, <-chan struct{}) {
	testgame.Deadline(t)
	in := waiting{reached: make(chan struct{}), over: t.Context().Done()}
	streams := Streams{In: io.MultiReader(strings.NewReader(typed), in), Out: io.Discard, Err: io.Discard}
	return &lines{dialogue: newDialogue(config, streams, true)}, in.reached
}

func (l *lines) signal(signal os.Signal) { l.posted <- func() { l.game.Signal(signal) } }

// waiting is input that brings nothing until the test is over.
type waiting struct {
	reached chan struct{}
	over    <-chan struct{}
}

func (w waiting) Read([]byte) (int, error) {
	select {
	case w.reached <- struct{}{}:
		<-w.over
	case <-w.over:
	}
	return 0, io.EOF
}

func TestASignalAtThePromptPutsTheGameAway(t *testing.T) {
	config := twoMines(t)
	l, prompted := attendedLines(t, config, "open 1 4\n")
	go func() {
		<-prompted
		l.signal(syscall.SIGTERM)
	}()
	if err := l.converse(l.show); err != nil {
		t.Fatal(err)
	}
	config.Load, config.Number = "", 0
	play(t, config).sees("You left a loaded board after 1 move")
}

func TestCtrlCEndsASlowFirstDeal(t *testing.T) {
	config := game(t, "Mines")
	halfway, _ := slowly(&config)
	l, _ := attendedLines(t, config, "")
	go func() {
		<-halfway
		l.signal(os.Interrupt)
	}()
	if err := l.converse(l.show); err != nil {
		t.Errorf("line mode ended with %v", err)
	}
}
