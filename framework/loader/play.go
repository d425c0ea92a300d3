package loader

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"example.com/gridgame/framework/internal/consoleui"
	"example.com/gridgame/framework/internal/session"
	"example.com/gridgame/framework/internal/text"
)

// helpWidth is the column at which a game's rules are wrapped.
const helpWidth = 79

// frontFlags say where and what to play.
type frontFlags struct {
	console, plain bool
	load           string
}

func (g *game) playCommand() *cobra.Command {
	var flags frontFlags
	c := &cobra.Command{
		Use:               g.plugin.Name,
		GroupID:           gamesGroup,
		Short:             text.FirstSentence(g.plugin.Rules),
		Long:              ansi.Wordwrap(strings.TrimSpace(g.plugin.Rules+"\n\nWith no command, plays in a window. A flag holds for this run only."), helpWidth, ""),
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(*cobra.Command, []string) error { return g.play(flags) },
	}
	c.Flags().BoolVar(&flags.console, "console", false, "play in the terminal")
	c.Flags().BoolVar(&flags.plain, "plain", false, "play in the terminal line by line, as for a screen reader")
	c.Flags().StringVar(&flags.load, "load", "", "open a saved game or a board from `FILE`")
	return c
}

func (g *game) play(flags frontFlags) error {
	switch {
	case g.json && (flags.console || flags.plain):
		return refused(errors.New("--json does not go with --console or --plain: want one front end"))
	case flags.load != "" && g.number != "":
		return refused(errors.New("--game does not go with --load, whose file says which game it is"))
	}
	config, err := g.config(!g.json)
	if err != nil {
		return err
	}
	config.Load = flags.load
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
	attended := isTerminal(g.In)
	if attended && isTerminal(g.Out) && !flags.plain && os.Getenv("TERM") != "dumb" {
		return consoleui.RunScreen(config, g.Streams)
	}
	return consoleui.RunLines(config, g.Streams, attended)
}

func isTerminal[Stream any](stream Stream) bool {
	file, ok := any(stream).(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
