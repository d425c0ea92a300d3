package loader

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/settings"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
)

// program is one run of the command line.
type program struct {
	streams
	name     string
	language messages.Language
	wishes   wishes
	// dir is the value of --dir, or empty.
	dir   string
	games []listed
}

func newProgram(args []string, plugins []framework.Plugin, streams streams) *program {
	dir := resources.FromHome(earlyFlag(args[1:], "dir"))
	wishes := wishesOf(args[1:], dir)
	language, _ := wishes.language(nil, "") // A game may bring the language that is missing here.
	return &program{language: language, wishes: wishes, streams: streams, name: strings.TrimSuffix(filepath.Base(args[0]), ".exe"), dir: dir, games: listGames(plugins, dir)}
}

func (p *program) command(args []string) *cobra.Command {
	cobra.EnableCaseInsensitive = true
	// Explorer starts the program to play, which cobra would take for a mistake.
	cobra.MousetrapHelpText = ""
	var flags programFlags
	root := &cobra.Command{
		Use:               p.name,
		Short:             p.language.Word("cli.program"),
		Long:              p.language.Word("cli.program-long"),
		Version:           version(),
		SilenceErrors:     true,
		SilenceUsage:      true,
		Args:              p.noUnknownGame,
		ValidArgsFunction: completeGame(nil), // The names come with the games' commands.
		RunE: func(*cobra.Command, []string) error {
			switch _, err := p.wishes.language(nil, ""); {
			case err != nil:
				return err
			case flags.list:
				return p.list()
			case flags.forAGame:
				return guard.AsRefusal(messages.New("cli.name-a-game").With("Games", strings.Join(p.names(), ", ")))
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
		// An unknown game is named as such, whatever flags follow it.
		if before := c.Flags().Args(); c == root && len(before) > 0 {
			return p.noUnknownGame(c, before)
		}
		return flagError(c, err)
	})
	root.SetHelpFunc(func(c *cobra.Command, _ []string) { printHelp(p.language, c) })
	root.SetHelpCommand(helpCommand(p.language))
	flags.addTo(root, p.language)
	root.AddGroup(&cobra.Group{ID: gamesGroup})
	named := firstWord(args)
	for _, l := range p.games {
		root.AddCommand(p.gameCommand(l, named))
	}
	if isPath(named) {
		root.AddCommand(p.pathCommand(named))
	}
	root.AddCommand(p.authorCommands()...)
	addCompletion(root, p.language)
	return root
}

// programFlags are those that may come without a game's name.
type programFlags struct {
	list bool
	// forAGame is true after a flag that asks for a front end in the terminal.
	forAGame bool
}

func (f *programFlags) addTo(root *cobra.Command, l messages.Language) {
	root.Flags().BoolVar(&f.list, "list", false, l.Word("flag.list"))
	root.Flags().BoolP("version", "v", false, l.Word("flag.version"))
	root.PersistentFlags().BoolP("help", "h", false, l.Word("flag.help"))
	root.PersistentFlags().Var(&textFlag{kind: "DIR"}, "dir", l.Word("flag.dir"))
	_ = root.MarkPersistentFlagDirname("dir")
	codes := l.Shelf().Codes()
	root.PersistentFlags().Var(&textFlag{kind: "CODE"}, languageFlag, l.Say(messages.New("flag.language").With("Codes", strings.Join(codes, ", "))))
	_ = root.RegisterFlagCompletionFunc(languageFlag, cobra.FixedCompletions(codes, cobra.ShellCompDirectiveNoFileComp))
	// Unless cobra knows that these take no value, it takes the game's name for one.
	for _, name := range []string{"console", "plain", "json"} {
		root.Flags().BoolVar(&f.forAGame, name, false, "")
		_ = root.Flags().MarkHidden(name)
	}
}

const gamesGroup = "games"

func (p *program) names() []string {
	names := make([]string, len(p.games))
	for i, g := range p.games {
		names[i] = g.name
	}
	return names
}

func (p *program) noUnknownGame(_ *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	unknown := messages.New("cli.no-such-game").Quote("Typed", args[0]).With("Games", strings.Join(p.names(), ", "))
	if inAGame() {
		unknown = guard.WithAdvice(unknown, messages.New("cli.game-here").With("Program", p.name))
	}
	return guard.AsRefusal(unknown)
}

func (p *program) list() error {
	_, err := fmt.Fprintln(p.Out, strings.Join(p.names(), "\n"))
	return err
}

// choose lets the player pick a game in the window.
func (p *program) choose() error {
	if len(p.games) == 0 {
		return messages.New("cli.no-games")
	}
	why := windowless()
	if why == nil {
		why = p.openOnAll()
		if !neverOpened(why) {
			return why
		}
	}
	return guard.AsRefusal(messages.New("window.none-to-choose-in").Because(why).With("Games", strings.Join(p.names(), ", ")))
}

// openOnAll opens the window on the chooser, or on the only game.
func (p *program) openOnAll() error {
	if len(p.games) > 1 {
		chosen, _ := settings.Load(p.wishes.home, nil) // The game that is chosen tells of the problems.
		return openChooser(p.language, chosen.Look(), p.library(true), p.Err)
	}
	config, err := p.library(true).Load(p.games[0].name)
	if err != nil {
		return err
	}
	return openWindow(config, p.Err)
}
