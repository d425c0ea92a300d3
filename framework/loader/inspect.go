package loader

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/consoleui"
	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/session"
)

// inspectCommand prints the figures of saved games, and of other programs' recordings.
func (g *game) inspectCommand() *cobra.Command {
	return &cobra.Command{
		Use: "inspect FILE...", Short: g.language.Word("cli.inspect"), Long: g.language.Word("cli.inspect-long"),
		RunE: func(c *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				return guard.AsRefusal(messages.New("cli.no-file").With("Command", c.CommandPath()))
			}
			return g.inspect(messages.With(c.Context(), g.language), paths)
		},
	}
}

// inspect goes on after a file that is refused, and then fails.
func (g *game) inspect(ctx context.Context, paths []string) (err error) {
	out, stop := g.Out, func() {}
	if g.terminals.err {
		ctx, out, stop = showProgress(ctx, g.Out, g.Err)
	}
	defer stop()
	var read []consoleui.Inspected
	for i, path := range paths {
		framework.Progress(ctx, float64(i)/float64(len(paths)))
		one, refusal := g.inspectFile(ctx, path)
		if refusal == nil {
			read = append(read, one)
		}
		if g.json {
			err = consoleui.WriteInspectedJSON(out, one, refusal)
		} else if refusal != nil {
			g.warn([]error{refusal})
		}
		if err != nil {
			return err
		}
	}
	if !g.json && len(read) > 0 {
		_, err = fmt.Fprintln(out, consoleui.InspectedText(g.language, g.plugin.Scoring.Metrics, read))
	}
	if err == nil && len(read) < len(paths) {
		err = guard.AsRefusal(messages.New("cli.unread").Int("Unread", len(paths)-len(read)).Int("Files", len(paths)))
	}
	return err
}

func (g *game) inspectFile(ctx context.Context, path string) (consoleui.Inspected, error) {
	one := consoleui.Inspected{File: path}
	file, err := gamefile.Read(g.plugin, path, g.catalog.Defaults())
	if err != nil {
		return one, err
	}
	if file.Pack != nil {
		return one, store.InFile(path, messages.New("levels.no-game"))
	}
	t, err := gamefile.Replay(ctx, g.plugin, g.catalog, file.Record, func(error) {})
	if err != nil {
		return one, store.InFile(path, err)
	}
	one.Rows, one.Cols = t.Game().Size()
	one.State, one.Took, one.Clicks, one.Measures = t.Game().OwnState(), file.Clock, file.Clicks, t.Game().Measure(file.Effort()).Values()
	if file.Foreign != nil {
		one.Player = file.Foreign.Player
	} else if file.Clicks == (framework.Clicks{}) {
		one.Clicks = session.FewestClicks(t)
	}
	return one, nil
}
