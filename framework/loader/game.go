package loader

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/options"
	"example.com/gridgame/framework/internal/resources"
	"example.com/gridgame/framework/internal/session"
	"example.com/gridgame/framework/internal/text"
)

// game is a plugin with its resource folder, and the flags given for it.
type game struct {
	*program
	plugin framework.Plugin
	folder resources.Folder
	// homeless says why there is no folder, if there is none.
	homeless error
	catalog  options.Catalog
	problems []error

	// typed holds the option flags that were given.
	typed  framework.Options
	number string
	json   bool
}

func newGame(p *program, plugin framework.Plugin, dir string) *game {
	g := &game{program: p, plugin: plugin, typed: framework.Options{}}
	g.folder, g.homeless = resources.Find(plugin.Name, dir)
	g.catalog, g.problems = options.Load(plugin, g.folder)
	return g
}

func (g *game) command() *cobra.Command {
	c := g.playCommand()
	flags := c.PersistentFlags()
	flags.SortFlags = false
	flags.StringVar(&g.number, "game", "", fmt.Sprintf("the game's number `N`, from 1 to %d", g.plugin.LastBoard()))
	flags.BoolVar(&g.json, "json", false, "write one JSON object a line, for a program")
	_ = c.RegisterFlagCompletionFunc("game", cobra.NoFileCompletions)
	for _, o := range g.catalog.Options {
		help := strings.TrimSpace(o.Help + "\n`CHOICE`: " + text.Printable(strings.Join(o.Keys(), ", ")))
		flags.Func(o.Name, help, func(value string) error {
			g.typed[o.Name] = value
			return nil
		})
		_ = c.RegisterFlagCompletionFunc(o.Name, cobra.FixedCompletions(o.Keys(), cobra.ShellCompDirectiveNoFileComp))
	}
	c.AddCommand(g.scoresCommand())
	for _, own := range g.plugin.Commands {
		c.AddCommand(g.pluginCommand(own))
	}
	return c
}

// options returns the values for this run: the flags, over the player's
// remembered choices if those count, over the defaults.
func (g *game) options(remember bool) (framework.Options, error) {
	if g.homeless != nil {
		return nil, refused(g.homeless)
	}
	values := g.catalog.Defaults()
	if remember {
		var problems []error
		values, problems = g.catalog.Remembered(g.folder)
		g.problems = append(g.problems, problems...)
	}
	for _, o := range g.catalog.Options {
		typed, given := g.typed[o.Name]
		if !given {
			continue
		}
		value, err := o.Resolve(typed)
		if err != nil {
			g.warn(g.problems)
			return nil, refused(fmt.Errorf("--%s %s: %w", o.Name, text.Quote(typed), err))
		}
		values[o.Name] = value
	}
	return values, refused(g.catalog.Check(values))
}

// config returns what a session of this game starts from.
func (g *game) config(remember bool) (session.Config, error) {
	values, err := g.options(remember)
	if err != nil {
		return session.Config{}, err
	}
	number, err := numberFlag("game", g.number, 0, g.plugin.LastBoard())
	return session.Config{
		Plugin: g.plugin, Folder: g.folder, Catalog: g.catalog, Options: values, Number: number,
		Problems: slices.Clone(g.problems), Now: time.Now, Pick: rand.IntN,
	}, err
}

// numberFlag reads a flag that counts from 1, in decimal whatever it begins with.
func numberFlag(name, typed string, absent, most int) (int, error) {
	if typed == "" {
		return absent, nil
	}
	n, err := strconv.Atoi(typed)
	if err != nil || n < 1 || n > most {
		return 0, refused(fmt.Errorf("--%s %s: want a number from 1 to %d", name, text.Quote(typed), most))
	}
	return n, nil
}

func (p *program) warn(problems []error) {
	for _, problem := range problems {
		_, _ = fmt.Fprintln(p.Err, text.Printable(problem.Error()))
	}
}

// atMost returns a check that a command has no more than so many arguments.
func atMost(n int) cobra.PositionalArgs {
	return func(c *cobra.Command, args []string) error {
		if len(args) <= n {
			return nil
		}
		want := "see " + c.CommandPath() + " --help"
		var names []string
		for _, sub := range c.Commands() {
			names = append(names, sub.Name())
		}
		if len(names) > 0 {
			want = "want a flag, or one of " + strings.Join(names, ", ")
		}
		return refused(fmt.Errorf("%s is not understood: %s", text.Quote(args[n]), want))
	}
}
