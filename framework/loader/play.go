package loader

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"example.com/gridgame/framework/internal/consoleui"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/text"
)

// frontFlags say where and what to play.
type frontFlags struct {
	console, plain bool
	load           textFlag
}

func (g *game) playCommand() *cobra.Command {
	flags := frontFlags{load: textFlag{kind: "FILE"}}
	c := &cobra.Command{
		Use:               g.plugin.Name,
		GroupID:           gamesGroup,
		Short:             text.FirstSentence(g.plugin.Rules),
		Long:              strings.TrimSpace(g.plugin.Rules + "\n\nWith no command, plays in a window. A flag holds for this run only."),
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(*cobra.Command, []string) error { return g.play(flags) },
	}
	c.Flags().BoolVar(&flags.console, "console", false, "play in the terminal")
	c.Flags().BoolVar(&flags.plain, "plain", false, "play in the terminal line by line, as for a screen reader")
	c.Flags().Var(&flags.load, "load", "open a saved game or a board")
	return c
}

func (g *game) play(flags frontFlags) error {
	switch {
	case g.json && (flags.console || flags.plain):
		return guard.AsRefusal(errors.New("--json does not go with --console or --plain: want one front end"))
	case flags.load.given() && g.number.given():
		return guard.AsRefusal(errors.New("--game does not go with --load, whose file says which game it is"))
	}
	config, err := g.config(!g.json)
	if err != nil {
		return err
	}
	config.Load = flags.load.text
	if g.json {
		return consoleui.RunJSON(config, g.Streams)
	}
	if !flags.console && !flags.plain {
		why := windowless()
		if why == nil {
			return openWindow([]session.Config{config}, g.Err)
		}
		_, _ = fmt.Fprintf(g.Err, "%s: %s, so %s plays in the terminal\n", g.name, why, g.plugin.Name)
	}
	if g.terminals.in && g.terminals.out && !flags.plain && os.Getenv("TERM") != "dumb" {
		return consoleui.RunScreen(config, g.Streams)
	}
	return consoleui.RunLines(config, g.Streams, g.terminals.in)
}
