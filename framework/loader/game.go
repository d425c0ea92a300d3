package loader

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/settings"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/text"
)

// game is a plugin with its resource folder, and the flags given for it.
type game struct {
	*program
	listed listed
	plugin framework.Plugin
	folder resources.Folder
	// folderErr says why there is no folder, if there is none.
	folderErr error
	// language has the game's translations too, and languageErr says why it is not the flag's.
	language    messages.Language
	languageErr error
	catalog     options.Catalog
	problems    []error
	// doubts are what may be amiss in a script that loads.
	doubts []error
	// buttonsAt is the line where a script lists its buttons, or is empty.
	buttonsAt []guard.Frame
	// read is how a script's files stood just before they were read.
	read stamps

	// chosen holds the flag of each option, by name.
	chosen map[string]*textFlag
	number textFlag
	json   bool
}

func (g *game) command() *cobra.Command {
	c := g.playCommand()
	c.PersistentPreRunE = func(*cobra.Command, []string) error {
		g.program.language = g.language
		return g.languageErr
	}
	flags := c.PersistentFlags()
	flags.Var(&g.number, "game", g.language.Say(messages.New("flag.game").Int("Last", g.plugin.LastBoard())))
	flags.BoolVar(&g.json, "json", false, g.language.Word("flag.json"))
	_ = c.RegisterFlagCompletionFunc("game", cobra.NoFileCompletions)
	for _, o := range g.catalog.Options {
		g.chosen[o.Name] = &textFlag{kind: choiceKind}
		choices := g.language.Say(messages.New("flag.choices").With("Keys", strings.Join(o.Keys(), ", ")))
		flags.Var(g.chosen[o.Name], o.Name, strings.TrimSpace(o.Explanation(g.language)+"\n"+choices))
		_ = c.RegisterFlagCompletionFunc(o.Name, cobra.FixedCompletions(o.Keys(), cobra.ShellCompDirectiveNoFileComp))
	}
	c.AddCommand(g.scoresCommand())
	if len(g.plugin.Scoring.Metrics) > 0 && !slices.ContainsFunc(g.plugin.Commands, func(own framework.Command) bool { return own.Name == "inspect" }) {
		c.AddCommand(g.inspectCommand())
	}
	for _, own := range g.plugin.Commands {
		c.AddCommand(g.pluginCommand(own))
	}
	return c
}

// options returns the values for this run: the flags, over the player's
// remembered choices if those count, over the defaults.
func (g *game) options(remember bool) (framework.Options, error) {
	if g.folderErr != nil {
		return nil, guard.AsRefusal(g.folderErr)
	}
	values := g.catalog.Defaults()
	if remember {
		var problems []error
		values, problems = g.catalog.Remembered(g.folder)
		g.problems = append(g.problems, problems...)
	}
	for _, o := range g.catalog.Options {
		flag := g.chosen[o.Name]
		if !flag.given() {
			continue
		}
		value, err := o.Resolve(flag.text)
		if err != nil {
			g.warn(g.problems)
			return nil, guard.AsRefusal(messages.New("flag.bad-choice").With("Flag", o.Name).Quote("Typed", flag.text).Because(err))
		}
		values[o.Name] = value
	}
	return values, guard.AsRefusal(g.catalog.Check(values))
}

// config returns what a controller of this game starts from.
func (g *game) config(remember bool) (control.Config, error) {
	values, err := g.options(remember)
	if err != nil {
		return control.Config{}, err
	}
	number, err := g.number.number("game", 0, g.plugin.LastBoard())
	var flagged []string
	for name, flag := range g.chosen {
		if flag.given() {
			flagged = append(flagged, name)
		}
	}
	home, _ := resources.Home(g.dir) // Without one, a setting is told not to be saved.
	shared, problems := settings.Defaults(home, g.plugin.Verbs), g.problems
	if remember {
		shared, problems = settings.Load(home, g.plugin.Verbs)
		problems = append(slices.Clone(g.problems), problems...)
	}
	return control.Config{
		Settings: shared, Library: g.library(remember), Plugin: g.plugin, Folder: g.folder, ByPath: g.listed.path != "",
		Catalog: g.catalog, Options: values, Flagged: flagged, Number: number,
		Language: g.language, Problems: problems, Signals: true, Now: time.Now, Pick: rand.IntN,
		After: func(wait time.Duration, f func()) func() bool { return time.AfterFunc(wait, f).Stop },
	}, err
}

func (p *program) warn(problems []error) {
	for _, problem := range problems {
		_, _ = fmt.Fprintln(p.Err, text.Printable(p.language.Error(problem)))
	}
}
