package loader

import (
	"context"
	"errors"
	"strings"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/consoleui"
)

// The scripts in cmd/gridgame test the command line with the real games. These are
// the cases that no real game brings about.
func TestASubcommandsEndDecidesTheExitStatus(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	for _, c := range []struct {
		name    string
		end     func() error
		status  int
		message string
	}{
		{"done", func() error { return nil }, exitDone, ""},
		{"failed", func() error { return errors.New("no \x1b[2J luck") }, exitFailed, `games: no \x1b[2J luck`},
		{"refused", func() error { return &framework.InputError{Line: 3, Reason: "want more"} }, exitRefused, "standard input, line 3: want more"},
		{"panicked", func() error { panic("oops") }, exitFailed, "oops"},
	} {
		plugin := framework.Plugin{Name: "Trial", Commands: []framework.Command{{
			Name: "try", ReadsFile: true, Run: func(context.Context, framework.Invocation) error { return c.end() },
		}}}
		var out, messages strings.Builder
		status := run([]string{"games.exe", "trial", "try", "--dir", t.TempDir()}, []framework.Plugin{plugin},
			streams{Streams: consoleui.Streams{In: strings.NewReader(""), Out: &out, Err: &messages}})
		if status != c.status || !strings.Contains(messages.String(), c.message) || out.Len() > 0 {
			t.Errorf("%s: status %d, output %q, messages %q; want %d and %q", c.name, status, &out, &messages, c.status, c.message)
		}
	}
}

func TestAProgramWithoutGamesSaysSo(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	var messages strings.Builder
	status := run([]string{"games"}, nil, streams{Streams: consoleui.Streams{Err: &messages}})
	if status != exitFailed || !strings.Contains(messages.String(), "import a plugin") {
		t.Errorf("status %d, messages %q", status, &messages)
	}
}
