package loader

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"example.com/gridgame/framework/internal/consoleui"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/text"
)

// frontFlags say where and what to play.
type frontFlags struct {
	console, plain, watch bool
	load                  textFlag
}

func (g *game) playCommand() *cobra.Command {
	flags := frontFlags{load: textFlag{kind: "FILE"}}
	rules := pages.Rules(g.language, g.plugin)
	c := &cobra.Command{
		Use:               g.plugin.Name,
		GroupID:           gamesGroup,
		Short:             text.FirstSentence(rules),
		Long:              strings.TrimSpace(rules + "\n\n" + g.language.Word("cli.game-long")),
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(*cobra.Command, []string) error { return g.play(flags) },
	}
	c.Flags().BoolVar(&flags.console, "console", false, g.language.Word("flag.console"))
	c.Flags().BoolVar(&flags.plain, "plain", false, g.language.Word("flag.plain"))
	c.Flags().Var(&flags.load, "load", g.language.Word("flag.load"))
	if _, taken := g.catalog.Find("watch"); !taken {
		c.Flags().BoolVar(&flags.watch, "watch", false, g.language.Word("flag.watch"))
		c.Flags().Lookup("watch").Hidden = g.listed.script == nil
	}
	return c
}

func (g *game) play(flags frontFlags) error {
	switch {
	case g.json && (flags.console || flags.plain):
		return guard.AsRefusal(messages.New("flag.two-front-ends"))
	case flags.load.given() && g.number.given():
		return guard.AsRefusal(messages.New("flag.game-and-load"))
	case flags.watch && g.listed.script == nil:
		return guard.AsRefusal(messages.New("flag.nothing-to-watch").With("Game", g.plugin.Name).With("File", g.folder.Path(resources.Script)))
	}
	config, err := g.config(!g.json)
	if err != nil {
		return err
	}
	config.Load = resources.FromHome(flags.load.text)
	if flags.watch {
		config.Watch = (&watcher{game: g, remember: !g.json, load: config.Load, seen: g.read}).watch
	}
	if g.json {
		return consoleui.RunJSON(config, g.Streams)
	}
	fullScreen := g.terminals.in && g.terminals.out && !flags.plain && os.Getenv("TERM") != "dumb"
	if !flags.console && !flags.plain {
		why := windowless()
		if why == nil {
			why = openWindow(config, g.Err)
			if !neverOpened(why) {
				return why
			}
		}
		notice := messages.New("window.none").Because(why).With("Game", g.plugin.Name)
		if fullScreen && neverOpened(why) {
			config.Problems = append(config.Problems, notice) // The screen would hide a printed one.
		} else {
			_, _ = fmt.Fprintf(g.Err, "%s: %s\n", g.name, g.language.Say(notice))
		}
	}
	if fullScreen {
		return consoleui.RunScreen(config, g.Streams)
	}
	return consoleui.RunLines(config, g.Streams, g.terminals.in)
}
