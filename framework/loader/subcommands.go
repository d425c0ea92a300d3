package loader

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/consoleui"
	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/text"
)

func (g *game) scoresCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "scores",
		Short:             g.language.Word("cli.scores"),
		Long:              g.language.Word("cli.scores-long"),
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(c *cobra.Command, _ []string) error { return g.printScores(c.Context()) },
	}
}

func (g *game) printScores(ctx context.Context) error {
	config, err := g.config(false)
	if err != nil {
		return err
	}
	book := config.Book()
	list, err := book.Load()
	g.warn(slices.Concat(g.problems, list.Damage))
	if err == nil && g.json {
		err = new(scores.Measured).Complete(ctx, list)
	}
	if err != nil {
		return err
	}
	list.Only = pickedBy(config)
	out := bufio.NewWriter(g.Out)
	if g.json {
		err = consoleui.WriteScoresJSON(out, book.Metrics(), list)
	} else {
		_, err = fmt.Fprintln(out, consoleui.SheetText(new(pages.Scores(g.language, book, list.Groups(), pages.ScoreView{NoFigures: true}).Sheet)))
	}
	if err != nil {
		return err
	}
	return out.Flush()
}

// pickedBy returns a test for the scores that the flags ask for: those whose setting
// the flags would leave as it is.
func pickedBy(config control.Config) func(*scores.Score) bool {
	picked := map[options.Setting]bool{}
	return func(s *scores.Score) bool {
		if _, known := picked[s.Setting]; !known {
			values := config.Catalog.Defaults()
			maps.Copy(values, s.Setting.Options())
			for _, name := range config.Flagged {
				values[name] = config.Options[name]
			}
			picked[s.Setting] = len(config.Flagged) == 0 || config.Catalog.Setting(values) == s.Setting
		}
		return picked[s.Setting] && (config.Number == 0 || s.Number == config.Number)
	}
}

func (g *game) pluginCommand(own framework.Command) *cobra.Command {
	short, details, _ := strings.Cut(g.language.Say(messages.Plain("command."+own.Name, own.Help)), "\n")
	long := strings.TrimSpace(g.language.Stopped(short) + "\n\n" + details)
	c := &cobra.Command{Use: own.Name, Short: short, Long: long, Args: atMost(0), ValidArgsFunction: cobra.NoFileCompletions}
	if own.ReadsFile {
		c.Use, c.Args, c.ValidArgsFunction = own.Name+" [FILE]", atMost(1), nil
	}
	count := textFlag{kind: "N"}
	if own.Count > 0 {
		c.Flags().Var(&count, "count", g.language.Say(messages.New("flag.count").Int("Usual", own.Count)))
		_ = c.RegisterFlagCompletionFunc("count", cobra.NoFileCompletions)
	}
	c.RunE = func(c *cobra.Command, args []string) error {
		invocation, err := g.invocation(count, own.Count)
		if err != nil {
			return err
		}
		g.warn(g.problems)
		return g.invoke(messages.With(c.Context(), g.language), own, invocation, args)
	}
	return c
}

func (g *game) invocation(count textFlag, usual int) (invocation framework.Invocation, err error) {
	// The last game number and the count must add up on a 32-bit machine too.
	const most = math.MaxInt32 / 2
	invocation = framework.Invocation{JSON: g.json, Input: text.NewReader(g.In), Output: g.Out}
	invocation.Setup.Options, err = g.options(false)
	if err != nil {
		return invocation, err
	}
	invocation.Setup.Number, err = g.number.number("game", 1, most)
	if err != nil {
		return invocation, err
	}
	invocation.Count, err = count.number("count", usual, most)
	return invocation, err
}

func (g *game) invoke(ctx context.Context, own framework.Command, invocation framework.Invocation, args []string) error {
	source := g.language.Word("cli.standard-input")
	if len(args) > 0 && args[0] != "-" {
		source = args[0]
		file, err := os.Open(source)
		if err != nil {
			return guard.AsRefusal(store.InFile(source, err))
		}
		defer func() { _ = file.Close() }()
		invocation.Input = text.NewReader(file)
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			invocation.Bytes = func() ([]byte, error) { return store.Read(source, store.MaxFile) }
		}
	}
	if g.terminals.err {
		var stop func()
		ctx, invocation.Output, stop = showProgress(ctx, g.Out, g.Err)
		defer stop()
	}
	err := guard.Call(func() error { return own.Run(ctx, invocation) })
	if _, input := errors.AsType[*framework.InputError](err); input && own.ReadsFile {
		return store.InFile(source, err)
	}
	return err
}
