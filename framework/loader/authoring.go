package loader

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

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
	var asJSON bool
	start := &cobra.Command{
		Use: "new NAME", Short: p.language.Word("cli.new"), Long: p.language.Word("cli.new-long"), Args: oneName,
		ValidArgsFunction: cobra.NoFileCompletions, RunE: func(_ *cobra.Command, args []string) error { return p.start(args[0]) },
	}
	check := &cobra.Command{
		Use: "check [NAME]", Short: p.language.Word("cli.check"), Long: p.language.Word("cli.check-long"), Args: oneGame,
		ValidArgsFunction: completeGame(p.names()),
		RunE:              func(c *cobra.Command, args []string) error { return p.check(c.Context(), gameIn(args), asJSON) },
	}
	check.Flags().BoolVar(&asJSON, "json", false, p.language.Word("flag.json"))
	test := &cobra.Command{
		Use: "test [NAME]", Short: p.language.Word("cli.test"), Long: p.language.Word("cli.test-long"), Args: oneGame,
		ValidArgsFunction: completeGame(p.names()),
		RunE:              func(c *cobra.Command, args []string) error { return p.test(c.Context(), gameIn(args), asJSON) },
	}
	test.Flags().BoolVar(&asJSON, "json", false, p.language.Word("flag.json"))
	return slices.DeleteFunc([]*cobra.Command{start, check, test}, func(c *cobra.Command) bool {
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

// oneGame is oneName, but within a game's folder the name may be left out.
func oneGame(c *cobra.Command, args []string) error {
	if inAGame() {
		return atMost(1)(c, args)
	}
	return oneName(c, args)
}

func gameIn(args []string) string {
	if len(args) == 0 {
		return "."
	}
	return args[0]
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
