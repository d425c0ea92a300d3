package loader

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/consoleui"
	"example.com/gridgame/framework/internal/session"
	"example.com/gridgame/framework/internal/text"
)

// program is one run of the command line.
type program struct {
	consoleui.Streams
	name  string
	games []*game
	// beginsWithName is true when the first argument is no flag.
	beginsWithName bool
}

func newProgram(args []string, plugins []framework.Plugin, streams consoleui.Streams) *program {
	p := &program{Streams: streams, name: strings.TrimSuffix(filepath.Base(args[0]), ".exe")}
	p.beginsWithName = len(args) > 1 && !strings.HasPrefix(args[1], "-")
	for _, plugin := range plugins {
		plugin.Version = cmp.Or(plugin.Version, version())
		p.games = append(p.games, newGame(p, plugin, dirFlag(args[1:])))
	}
	return p
}

// dirFlag finds --dir ahead of the other flags, because the folder that it names
// says which other flags there are.
func dirFlag(args []string) (dir string) {
	for i, arg := range args {
		if arg == "--" {
			break
		}
		switch name, value, joined := strings.Cut(arg, "="); {
		case !strings.EqualFold(name, "--dir"):
		case joined:
			dir = value
		case i+1 < len(args):
			dir = args[i+1]
		}
	}
	return dir
}

func (p *program) command() *cobra.Command {
	cobra.EnableCaseInsensitive = true
	// Explorer starts the program to play, which cobra would take for a mistake.
	cobra.MousetrapHelpText = ""
	var list bool
	root := &cobra.Command{
		Use:   p.name + " [GAME]",
		Short: "Solitaire games on a grid",
		Long: "Solitaire games on a grid, in a window or a terminal.\n\n" +
			"Name a game to play it, in any letter case. With no name, the window lets you choose.\n" +
			"Exit status: 0 done, 1 failed, 2 wrong usage or refused input.",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		Args:          p.noUnknownGame,
		// An unknown game should be named as such, whatever flags it came with.
		FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: p.beginsWithName},
		RunE: func(*cobra.Command, []string) error {
			if list {
				return p.list()
			}
			return p.choose()
		},
	}
	root.SetIn(p.In)
	root.SetOut(p.Out)
	root.SetErr(p.Err)
	root.SetVersionTemplate("{{.Name}} {{.Version}}\n")
	root.SetGlobalNormalizationFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(strings.ToLower(name))
	})
	root.SetFlagErrorFunc(func(c *cobra.Command, err error) error {
		return refused(fmt.Errorf("%w: see %s --help", err, c.CommandPath()))
	})
	root.Flags().BoolVar(&list, "list", false, "list the games")
	root.PersistentFlags().String("dir", "", "keep each game's resource folder in `DIR`")
	_ = root.MarkPersistentFlagDirname("dir")
	root.AddGroup(&cobra.Group{ID: gamesGroup, Title: "Games:"})
	for _, g := range p.games {
		root.AddCommand(g.command())
	}
	return root
}

const gamesGroup = "games"

func (p *program) names() []string {
	names := make([]string, len(p.games))
	for i, g := range p.games {
		names[i] = g.plugin.Name
	}
	return names
}

func (p *program) noUnknownGame(_ *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	return refused(fmt.Errorf("there is no game %s: want one of %s", text.Quote(args[0]), strings.Join(p.names(), ", ")))
}

func (p *program) list() error {
	_, err := fmt.Fprintln(p.Out, strings.Join(p.names(), "\n"))
	return err
}

// choose lets the player pick a game in the window.
func (p *program) choose() error {
	if len(p.games) == 0 {
		return errors.New("no game is registered: import a plugin in func main")
	}
	if why := windowless(); why != nil {
		return refused(fmt.Errorf("%w, so name a game to play in the terminal: %s", why, strings.Join(p.names(), ", ")))
	}
	configs := make([]session.Config, len(p.games))
	for i, g := range p.games {
		var err error
		if configs[i], err = g.config(true); err != nil {
			return err
		}
	}
	return openWindow(configs, p.Err)
}
