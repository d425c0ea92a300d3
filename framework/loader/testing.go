package loader

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/consoleui"
	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/settings"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/script"
	"example.com/gridgame/framework/internal/text"
)

// testedJSON is what test --json prints. Programs rely on its keys.
type testedJSON struct {
	Game   string      `json:"game"`
	OK     bool        `json:"ok"`
	Faults []faultJSON `json:"faults"`
	Tests  []testJSON  `json:"tests"`
}

type testJSON struct {
	Name string `json:"name"`
	OK   bool   `json:"ok"`
	*faultJSON
}

// test runs the tests in a game's test.star, and fails if one does.
func (p *program) test(ctx context.Context, name string, asJSON bool) error {
	result := testedJSON{Game: name, Faults: []faultJSON{}, Tests: []testJSON{}}
	tests, err := p.loadTests(ctx, name)
	switch {
	case err != nil:
		result.Faults = faultsJSON([]error{err})
		err = messages.Refuse(0, err)
	case asJSON:
		result.Game = tests.Game
		result.Tests, err = p.runTests(ctx, tests, io.Discard)
	default:
		_, err = p.runTests(ctx, tests, p.Out)
	}
	if asJSON {
		result.OK = err == nil
		return cmp.Or(text.WriteJSON(p.Out, result), err)
	}
	return err
}

func (p *program) loadTests(ctx context.Context, name string) (*script.Tests, error) {
	g, err := p.openNamed(name)
	if err != nil {
		return nil, err
	}
	g.warn(g.problems)
	return script.LoadTests(ctx, script.Source{Name: g.listed.name, Files: g.source(), Printed: p.Err}, g.plugin.Verbs, g.openForTest)
}

// runTests prints how each test went as soon as it has run.
func (p *program) runTests(ctx context.Context, tests *script.Tests, out io.Writer) (results []testJSON, err error) {
	failed := 0
	for _, test := range tests.Names {
		said, result := messages.New("test.ok").With("Test", test), testJSON{Name: test, OK: true}
		if err := tests.Run(ctx, test); err != nil {
			failed++
			said, result = messages.New("test.fail").With("Test", test).Because(err), testJSON{Name: test, faultJSON: new(faultOf(err))}
		}
		results = append(results, result)
		if _, err := fmt.Fprintln(out, text.PrintableLines(p.language.Say(said))); err != nil {
			return results, err
		}
	}
	if failed > 0 {
		return results, messages.New("test.failed").Int("Failed", failed).Int("All", len(tests.Names))
	}
	_, err = fmt.Fprintln(out, p.language.Say(messages.New("test.passed").Int("All", len(tests.Names))))
	return results, err
}

// testPlayer plays a game in a scratch folder, which goes when the game does.
type testPlayer struct {
	*consoleui.Bot
	scratch string
}

func (t testPlayer) Close() {
	t.Bot.Close()
	_ = os.RemoveAll(t.scratch) // The system clears what is left.
}

func (g *game) openForTest(opening script.Opening) (script.Player, error) {
	scratch, err := os.MkdirTemp("", "gridgame-test")
	if err != nil {
		return nil, err
	}
	player := testPlayer{scratch: scratch}
	config, err := g.testConfig(opening, scratch)
	if err == nil {
		player.Bot, err = consoleui.StartBot(config)
	}
	if err != nil {
		_ = os.RemoveAll(scratch)
		return nil, errors.New(strings.ReplaceAll(err.Error(), scratch+string(filepath.Separator), ""))
	}
	return player, nil
}

// testConfig describes a game that is the same on every run. It is in English, its clock stands,
// and it has no command that names a file, since whoever runs a test need not have written it.
func (g *game) testConfig(opening script.Opening, scratch string) (control.Config, error) {
	folder := resources.Folder(scratch)
	config := control.Config{
		Plugin: g.plugin, Catalog: g.catalog, Folder: folder, Settings: settings.Defaults(folder, g.plugin.Verbs),
		Number: opening.Number, NoFiles: true,
		Now:   func() time.Time { return time.Date(2000, time.January, 1, 12, 0, 0, 0, time.UTC) },
		After: func(time.Duration, func()) func() bool { return func() bool { return true } },
		Pick:  func(int) int { return 0 },
	}
	var err error
	config.Options, err = g.testOptions(opening.Options)
	switch last := g.plugin.LastBoard(); {
	case err != nil:
		return config, err
	case opening.Number > last:
		return config, messages.New("contract.no-such-game").Int("Typed", opening.Number).Int("Last", last)
	case opening.Number > 0:
		return config, nil
	case len(g.plugin.BoardFormats) == 0:
		return config, messages.New("export.none").With("Game", g.plugin.Name)
	}
	var extensions []string
	for _, format := range g.plugin.BoardFormats {
		extensions = append(extensions, format.Extension)
	}
	extension := cmp.Or(opening.Extension, extensions[0])
	if !slices.Contains(extensions, extension) {
		return config, messages.New("cli.not-understood").Quote("Typed", extension).Part("Want", messages.New("options.one-of").With("Keys", strings.Join(extensions, ", ")))
	}
	config.Load = filepath.Join(scratch, "board"+filepath.Ext(extension))
	return config, os.WriteFile(config.Load, []byte(opening.File), 0o600)
}

// testOptions lays those that a test names over the defaults.
func (g *game) testOptions(chosen framework.Options) (framework.Options, error) {
	values := g.catalog.Defaults()
	for _, name := range slices.Sorted(maps.Keys(chosen)) {
		o, known := g.catalog.Find(name)
		if !known {
			return nil, messages.New("test.no-option").Quote("Typed", name)
		}
		value, err := o.Resolve(chosen[name])
		if err != nil {
			return nil, messages.New("options.bad-saved").With("Name", o.Name).Quote("Found", chosen[name]).Because(err)
		}
		values[o.Name] = value
	}
	return values, g.catalog.Check(values)
}
