package loader

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/text"
)

// helpWidth is the most columns in a line of a help page.
const helpWidth = 79

// entry is a term on a help page, and what it means.
type entry struct{ term, meaning string }

func printHelp(l messages.Language, c *cobra.Command) {
	games, commands := commandEntries(c)
	flags, choices := flagEntries(c)
	heading := func(title string) string { return strings.TrimSuffix(l.Named(title, ""), " ") }
	page := ansi.Wordwrap(cmp.Or(c.Long, c.Short), helpWidth, "") + "\n\n" + heading(l.Word("cli.usage")) + "\n  " + synopsis(c) + "\n" +
		section(heading(l.Word("cli.games")), games) + section(heading(l.Word("cli.commands")), commands) +
		section(heading(l.Word("cli.flags")), flags) + section(heading(l.Word("cli.options")), choices)
	if c.HasAvailableSubCommands() {
		page += "\n" + ansi.Wordwrap(l.Word("cli.more"), helpWidth, "") + "\n"
	}
	_, _ = fmt.Fprint(c.OutOrStdout(), text.PrintableLines(page))
}

func synopsis(c *cobra.Command) string {
	switch {
	case !c.HasParent():
		return c.Name() + " [GAME [COMMAND]] [FLAGS]"
	case c.HasAvailableSubCommands():
		return c.CommandPath() + " [COMMAND] [FLAGS]"
	}
	return c.Parent().CommandPath() + " " + c.Use + " [FLAGS]"
}

func commandEntries(c *cobra.Command) (games, commands []entry) {
	for _, sub := range c.Commands() {
		switch {
		case sub.GroupID == gamesGroup:
			games = append(games, entry{sub.Use, sub.Short})
		case !sub.Hidden:
			commands = append(commands, entry{sub.Use, sub.Short})
		}
	}
	return games, commands
}

// flagEntries sets the flags of a game's options apart from the others.
func flagEntries(c *cobra.Command) (flags, choices []entry) {
	c.Flags().AddFlagSet(c.InheritedFlags())
	c.Flags().VisitAll(func(flag *pflag.Flag) {
		switch {
		case flag.Hidden:
		case flag.Value.Type() == choiceKind:
			choices = append(choices, entry{flagSynopsis(flag), flag.Usage})
		default:
			flags = append(flags, entry{flagSynopsis(flag), flag.Usage})
		}
	})
	return flags, choices
}

// section returns a heading and its entries in two columns, or "" if there are none.
func section(heading string, entries []entry) string {
	if len(entries) == 0 {
		return ""
	}
	margin := 0
	for _, e := range entries {
		margin = max(margin, ansi.StringWidth(e.term)+4)
	}
	out := "\n" + heading + "\n"
	for _, e := range entries {
		lead := "  " + e.term
		for line := range strings.SplitSeq(ansi.Wordwrap(e.meaning, max(helpWidth-margin, helpWidth/2), ""), "\n") {
			out += strings.TrimRight(lead+strings.Repeat(" ", margin-ansi.StringWidth(lead))+line, " ") + "\n"
			lead = ""
		}
	}
	return out
}

// helpCommand replaces cobra's, which takes an unknown name for no fault.
func helpCommand(l messages.Language) *cobra.Command {
	return &cobra.Command{
		Use:               "help [GAME [COMMAND]]",
		Short:             l.Word("cli.help"),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(c *cobra.Command, args []string) error {
			topic, rest, err := c.Root().Find(args)
			switch {
			case err != nil:
				return guard.AsRefusal(err)
			case len(rest) > 0:
				return notUnderstood(topic, rest[0])
			}
			return topic.Help()
		},
	}
}

// addCompletion adds cobra's completion command, and has it refuse wrong usage as
// the others do.
func addCompletion(root *cobra.Command, l messages.Language) {
	root.CompletionOptions.DisableNoDescFlag = true
	root.InitDefaultCompletionCmd()
	for _, c := range root.Commands() {
		if c.Name() != "completion" || c.GroupID == gamesGroup {
			continue
		}
		c.Short, c.Long, c.Args = l.Word("cli.completion"), l.Stopped(l.Word("cli.completion")), atMost(0)
		c.RunE = func(c *cobra.Command, _ []string) error { return c.Help() }
		for _, shell := range c.Commands() {
			shell.Short, shell.Args = l.Say(messages.New("cli.shell").With("Shell", shell.Name())), atMost(0)
		}
	}
}
