package consoleui

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/text"
)

// answer is the part of a JSON object that a refused command must not change.
type answer struct {
	Game   int
	State  string
	Board  []string
	Status map[string]float64
	Score  int
	Error  string
}

// answers plays JSON mode with the clock standing.
func answers(t *testing.T, config control.Config, input string) (all []answer) {
	t.Helper()
	config.Now = func() time.Time { return time.Unix(1e9, 0) }
	var out, messages strings.Builder
	if err := RunJSON(config, Streams{In: strings.NewReader(input), Out: &out, Err: &messages}); err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(out.String()) {
		var a answer
		if err := json.Unmarshal([]byte(line), &a); err != nil || text.PrintableLines(line) != line {
			t.Fatalf("%q is not a line of printable JSON: %v", line, err)
		}
		all = append(all, a)
	}
	return all
}

func TestTheLongestNameWinsAndAGamesOwnComesFirst(t *testing.T) {
	config, pressed := game(t, "Mines"), ""
	config.Plugin.Buttons = nil
	for _, label := range []string{"Open all!", "Save", "Undo"} {
		config.Plugin.Buttons = append(config.Plugin.Buttons, framework.Button{Label: label, Argument: "X", Do: func(h *framework.Host) {
			h.Ask("Sure?", func(typed string) error {
				pressed += label + "(" + typed + ")"
				return nil
			})
		}})
	}
	all := answers(t, config, "OPEN  all a\nopen 4 4\nsave B  c\nsave score d\nundo e\n")
	if want := "Open all!(a)Save(B  c)Undo(e)"; pressed != want || all[5].Status["Moves"] != 1 || all[4].Error == "" {
		t.Errorf("pressed %s, want %s; the answers are %+v", pressed, want, all)
	}
}

func TestALineTooLongCostsOnlyItself(t *testing.T) {
	all := answers(t, twoMines(t), strings.Repeat("x", 3*text.MaxLine)+"\r\n\r\nopen 1 4")
	if len(all) != 3 || !strings.Contains(all[1].Error, "too long") || all[2].Score != 6 {
		t.Errorf("the answers are %+v", all)
	}
}

func FuzzCommands(f *testing.F) {
	for _, seed := range []string{
		"open 1 4\nmark 1 1\nchord 1 2\nundo\nredo\nhint\nreview",
		"pause\nopen 1 1\npause\nopen 1 1\nreview\nstatistics\nhelp",
		"easy\nopen 4 4\nsave score \x1b[2J\u202e\nscores\nquit\nrestart",
		"select game 99999999999999999999\nopen -1 1e3\nmust i guess?\n\xff\xfe\x00",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		config := twoMines(t)
		// These three would read and write wherever the input says.
		config.Plugin.Buttons = append([]framework.Button{
			{Label: "save game", Do: func(*framework.Host) {}},
			{Label: "load game", Do: func(*framework.Host) {}},
			{Label: "export board", Do: func(*framework.Host) {}},
		}, config.Plugin.Buttons...)
		all := answers(t, config, input)
		for i, after := range all[1:] {
			before := all[i]
			before.Error = after.Error
			if after.Error != "" && !reflect.DeepEqual(before, after) {
				t.Errorf("a refused command changed %+v to %+v", before, after)
			}
		}
	})
}
