package loader

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/script"
	"example.com/gridgame/framework/internal/text"
	"example.com/gridgame/framework/internal/vet"
)

// authorCommands returns "new", "check" and "test", but for one whose name a game has.
func (p *program) authorCommands() []*cobra.Command {
	return slices.DeleteFunc([]*cobra.Command{{
		Use: "new NAME", Short: p.language.Word("cli.new"), Long: p.language.Word("cli.new-long"), Args: oneName,
		ValidArgsFunction: cobra.NoFileCompletions, RunE: func(_ *cobra.Command, args []string) error { return p.start(args[0]) },
	}, {
		Use: "check NAME", Short: p.language.Word("cli.check"), Long: p.language.Word("cli.check-long"), Args: oneName,
		ValidArgsFunction: cobra.FixedCompletions(p.names(), cobra.ShellCompDirectiveNoFileComp),
		RunE:              func(c *cobra.Command, args []string) error { return p.check(c.Context(), args[0]) },
	}, {
		Use: "test NAME", Short: p.language.Word("cli.test"), Long: p.language.Word("cli.test-long"), Args: oneName,
		ValidArgsFunction: cobra.FixedCompletions(p.names(), cobra.ShellCompDirectiveNoFileComp),
		RunE:              func(c *cobra.Command, args []string) error { return p.test(c.Context(), args[0]) },
	}}, func(c *cobra.Command) bool {
		_, taken := p.find(c.Name())
		return taken
	})
}

func oneName(c *cobra.Command, args []string) error {
	if len(args) == 0 {
		return guard.AsRefusal(messages.New("cli.no-name").With("Command", c.CommandPath()))
	}
	return atMost(1)(c, args)
}

// start writes a new script and its test: in --dir, or else in the working directory.
func (p *program) start(name string) error {
	_, taken := p.find(name)
	switch {
	case !vet.IsName(name):
		return guard.AsRefusal(messages.New("new.bad-name").Quote("Typed", name))
	case taken || slices.Contains([]string{"new", "check", "test", "help", "completion"}, strings.ToLower(name)):
		return guard.AsRefusal(messages.New("new.taken").With("Name", name))
	}
	folder, err := resources.Find(name, cmp.Or(p.dir, "."))
	if err != nil {
		return guard.AsRefusal(err)
	}
	path, where := folder.Path(resources.Script), ""
	if err := store.WriteOwn(path, script.Starter(name)); err != nil {
		return err
	}
	if !folder.Holds(resources.Tests) {
		if err := store.WriteOwn(folder.Path(resources.Tests), script.StarterTest(name)); err != nil {
			return err
		}
	}
	if p.dir != "" {
		where = " --dir " + p.dir
	}
	said := messages.New("new.done").With("File", path).With("Command", p.name+" "+name+where+" --watch")
	_, err = fmt.Fprintln(p.Out, text.PrintableLines(p.language.Say(said)))
	return err
}

// check runs plugintest on a game, with each choice of each of its options.
func (p *program) check(ctx context.Context, name string) error {
	l, err := p.named(name)
	if err != nil {
		return err
	}
	g, err := p.open(l)
	if err != nil {
		return messages.Refuse(0, err)
	}
	var each []framework.Options
	catalog := options.BuiltIn(g.plugin)
	for _, o := range catalog.Options {
		for _, choice := range o.Choices[1:] {
			values := catalog.Defaults()
			values[o.Name] = choice.Value
			if catalog.Check(values) == nil {
				each = append(each, values)
			}
		}
	}
	out := p.Out
	if p.terminals.err {
		var stop func()
		ctx, out, stop = showProgress(messages.With(ctx, p.language), p.Out, p.Err)
		defer stop()
	}
	g.warn(g.doubts)
	tally := &vet.Tally{}
	if err := tally.Check(ctx, g.plugin, each...); err != nil {
		return messages.New("check.failed").With("Name", l.name).Because(err)
	}
	var taken, reached []string
	for _, verb := range g.plugin.Verbs {
		taken = append(taken, fmt.Sprint(verb.Name, " ", tally.Moves[verb.Name]))
	}
	for _, state := range slices.Sorted(maps.Keys(tally.States)) {
		reached = append(reached, fmt.Sprint(state, " ", tally.States[state]))
	}
	if len(tally.Moves) == 0 {
		return messages.New("check.no-move").With("Name", l.name)
	}
	passed := messages.New("check.passed").With("Name", l.name).With("Moves", strings.Join(taken, ", ")).With("States", strings.Join(reached, ", "))
	_, err = fmt.Fprintln(out, p.language.Say(passed))
	return err
}
