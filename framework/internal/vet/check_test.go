package vet

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/gridgame/framework"
)

// lamps is a sound game for the tests to break: put out a row of lamps.
type lamps struct {
	row   []byte // o is lit, and . is out
	score int
}

func (l *lamps) Size() (rows, cols int) { return 1, len(l.row) }
func (l *lamps) Score() int             { return l.score }

func (l *lamps) Status() []framework.Stat {
	return []framework.Stat{{Name: "Score", Value: l.score}}
}

func (l *lamps) Cell(p framework.Point) framework.Cell {
	return framework.Cell{Char: rune(l.row[p.Col])}
}

func (l *lamps) contains(p framework.Point) bool {
	return p.Row == 0 && p.Col >= 0 && p.Col < len(l.row)
}

func (l *lamps) Play(m framework.Move) bool {
	if !l.contains(m.At) || l.row[m.At.Col] != 'o' {
		return false
	}
	l.row[m.At.Col] = '.'
	l.score++
	return true
}

func (l *lamps) State() framework.State {
	if slices.Contains(l.row, 'o') {
		return framework.Playing
	}
	return framework.Solved
}

func (l *lamps) copy() *lamps { return &lamps{row: slices.Clone(l.row), score: l.score} }

func dealLamps(setup framework.Setup) *lamps {
	if setup.Board != "" {
		return &lamps{row: []byte(setup.Board)}
	}
	row := []byte(strings.Repeat("o", setup.Options.Int("lamps")))
	row[setup.Rand().IntN(len(row))] = '.'
	return &lamps{row: row}
}

func preferences(ini string) fstest.MapFS {
	return fstest.MapFS{"preferences.ini": {Data: []byte(ini)}}
}

// wrapped returns the plugin of lamps, with each game passed through wrap.
func wrapped(wrap func(*lamps, framework.Setup) framework.Game) framework.Plugin {
	return framework.Plugin{
		Name:      "Lamps",
		Verbs:     []framework.Verb{{Name: "snuff", Clicks: framework.LeftClick, Keys: []string{"s"}}},
		Buttons:   []framework.Button{framework.RestartButton(), framework.NewGameButton(), framework.SelectGameButton()},
		Resources: preferences("[Lamps]\nfew = 6\nmany = 9\n"),
		Options:   []framework.Option{{Name: "lamps", Parse: framework.IntBetween(2, 9)}},
		Deal: func(_ context.Context, setup framework.Setup) (framework.Game, error) {
			return wrap(dealLamps(setup), setup), nil
		},
	}
}

func sound() framework.Plugin {
	return wrapped(func(l *lamps, _ framework.Setup) framework.Game { return l })
}

// wantFault fails unless err holds the text, or is nil where that is empty.
func wantFault(t *testing.T, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
		t.Errorf("Check gave %v, want %q", err, want)
	}
}

// edits maps the fault that Check should report to the edit that causes it.
type edits map[string]func(*framework.Plugin)

func (e edits) run(t *testing.T) {
	for want, edit := range e {
		t.Run(want, func(t *testing.T) {
			p := sound()
			edit(&p)
			wantFault(t, new(Tally).Check(context.Background(), p), want)
		})
	}
}

func TestSoundPluginPasses(t *testing.T) {
	wantFault(t, new(Tally).Check(context.Background(), sound(), framework.Options{"lamps": "2"}), "")
}

func TestBrokenDeals(t *testing.T) {
	returns := func(g framework.Game, err error) func(*framework.Plugin) {
		return func(p *framework.Plugin) {
			p.Deal = func(context.Context, framework.Setup) (framework.Game, error) { return g, err }
		}
	}
	edits{
		"needs Deal and at least one verb": func(p *framework.Plugin) { p.Deal = nil },
		"its deal failed: no cards":        returns(nil, errors.New("no cards")),
		"neither a game nor an error":      returns(nil, nil),
		"want at least one square":         returns(&lamps{}, nil),
		"a replay of the log refuses":      returns(&lamps{row: []byte("ooo")}, nil),
	}.run(t)
}

func TestFaultSaysHowToReachIt(t *testing.T) {
	p := wrapped(func(l *lamps, setup framework.Setup) framework.Game {
		if setup.Number == 5000 && len(l.row) == 9 {
			panic("one too many")
		}
		return l
	})
	wantFault(t, new(Tally).Check(context.Background(), p), "")
	wantFault(t, new(Tally).Check(context.Background(), p, framework.Options{"lamps": "9"}),
		"game 5000 with --lamps 9: the game has a bug: one too many (check_test.go:")
}

func TestSampleNumbers(t *testing.T) {
	for last, want := range map[int][]int{1: {1}, 3: {1, 2, 3}, 91: {1, 11, 21, 31, 41, 51, 61, 71, 81, 91}} {
		if got := sampleNumbers(last); !slices.Equal(got, want) {
			t.Errorf("sampleNumbers(%d) = %v, want %v", last, got, want)
		}
	}
}
