package consoleui

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/testgame"
)

func TestLosingTheFocusPausesOnlyARunningClock(t *testing.T) {
	p := play(t, twoMines(t))
	p.send(tea.BlurMsg{})
	p.seesNo("Paused")
	p.click(1, 4)
	p.send(tea.BlurMsg{})
	p.send(tea.BlurMsg{})
	p.clock = p.clock.Add(time.Minute)
	p.sees("Paused.", "Time 0:00")
}

func TestTheGameLeftIsOnOfferAndBlocksNothing(t *testing.T) {
	for keys, want := range map[string]string{"enter": "Time 0:07", "ctrl+u": "Time 0:07", "ctrl+x": "Moves 0", "f": "Moves 1"} {
		config := twoMines(t)
		p := play(t, config)
		p.click(1, 4)
		p.clock = p.clock.Add(7 * time.Second)
		p.close()

		config.Load = ""
		p = play(t, config)
		p.sees("You left a loaded board after 1 move, at 0:07.")
		p.keys(keys)
		p.sees(want)
		p.seesNo("You left")
	}
}

// slowly makes each deal stop halfway, until it is sent its end.
func slowly(config *control.Config) (halfway <-chan struct{}, end chan<- error) {
	deal, reached, ends := config.Plugin.Deal, make(chan struct{}), make(chan error)
	config.Plugin.Deal = func(ctx context.Context, setup framework.Setup) (framework.Game, error) {
		framework.Progress(ctx, 0.5)
		reached <- struct{}{}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case err := <-ends:
			if err != nil {
				return nil, err
			}
			return deal(ctx, setup)
		}
	}
	return reached, ends
}

func TestASlowDealShowsProgressAndCanBeCancelled(t *testing.T) {
	config := game(t, "Mines")
	halfway, _ := slowly(&config)
	p := sit(t, config)
	<-halfway
	p.send(pressOf(" "))
	p.sees("Dealing… 50%", "██████████░░░░░░░░░░", "Esc Cancel")
	p.keys("esc", "down")
	if p.quits() {
		t.Error("the program ended")
	}
	p.sees("There is no game yet")
}

func TestASlowFirstDealThatFailsEndsTheProgram(t *testing.T) {
	config := game(t, "Mines")
	halfway, end := slowly(&config)
	p := sit(t, config)
	<-halfway
	end <- errors.New("no such board")
	p.wait()
	if _, refused := errors.AsType[*framework.InputError](p.game.Close()); !p.quits() || !refused {
		t.Errorf("the program goes on, or ends with %v", p.game.Close())
	}
}

func TestARefusedFirstGameEndsAsInLineModeWithTheTerminalUntouched(t *testing.T) {
	testgame.Deadline(t)
	config := twoMines(t)
	config.Load = testgame.WriteFile(t, t.TempDir(), "board.txt", "*...\n...\n")
	var out strings.Builder
	streams := Streams{In: strings.NewReader(""), Out: &out, Err: &out}
	got, want := RunScreen(config, streams), RunLines(config, streams, true)
	if _, refused := errors.AsType[*framework.InputError](got); !refused || got.Error() != want.Error() || out.Len() > 0 {
		t.Errorf("got %v and the output %q, want %v", got, &out, want)
	}
}

func TestANoticeWaitsUntilItHasBeenSeen(t *testing.T) {
	p := play(t, game(t, "Mines"))
	p.keys("alt+s")
	p.game.Notice(errors.New("a line is bad"))
	p.send(posted(<-p.posted))
	p.keys("down", "esc")
	p.sees("A line is bad")
	p.keys("f")
	p.seesNo("A line is bad")
}

// typist quits once the program has taken over the screen.
type typist struct {
	strings.Builder
	keys io.Writer
}

func (w *typist) Write(p []byte) (int, error) {
	if strings.Contains(string(p), ansi.SetModeAltScreenSaveCursor) {
		go func() { _, _ = io.WriteString(w.keys, "\x1bq") }()
	}
	return w.Builder.Write(p)
}

func (w *typist) WriteString(s string) (int, error) { return w.Write([]byte(s)) }

func TestRunScreenRestoresTheTerminalAndRepeatsNotices(t *testing.T) {
	testgame.Deadline(t)
	t.Setenv("TERM", "xterm")
	config := game(t, "Mines")
	config.Problems = []error{errors.New("a line is bad")}
	in, keys, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = in.Close(), keys.Close() }()
	out, messages := &typist{keys: keys}, &strings.Builder{}
	if err := RunScreen(config, Streams{In: in, Out: out, Err: messages}); err != nil {
		t.Fatal(err)
	}
	for _, restore := range []string{ansi.ResetModeAltScreenSaveCursor, ansi.ResetModeMouseAnyEvent, ansi.ResetModeFocusEvent, ansi.ShowCursor} {
		if !strings.Contains(out.String(), restore) {
			t.Errorf("the output lacks %q", restore)
		}
	}
	if messages.String() != "a line is bad\n" {
		t.Errorf("standard error has %q", messages)
	}
}
