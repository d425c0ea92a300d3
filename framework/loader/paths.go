package loader

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/gridgame/framework/internal/keep/gamepath"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/text"
	"example.com/gridgame/framework/internal/vet"
)

// isPath reports whether a word of the command line is the path of a game, and not a name.
func isPath(word string) bool {
	return !vet.IsName(word) && (strings.ContainsAny(word, "/"+string(filepath.Separator)) || gamepath.Is(word))
}

// inAGame reports whether the working directory is the folder of a script.
func inAGame() bool { return resources.Folder(".").Holds(resources.Script) }

// listPath returns the game at a path.
func listPath(path string) (listed, error) {
	found, err := gamepath.Open(path)
	return listed{name: found.Name, script: found.Files, path: path}, guard.AsRefusal(err)
}

// pathCommand returns the command of the game at a path. It is in no list.
func (p *program) pathCommand(typed string) *cobra.Command {
	var c *cobra.Command
	if l, err := listPath(resources.FromHome(typed)); err != nil {
		c = p.brokenCommand(err)
	} else {
		c = p.loadedCommand(l)
	}
	// To cobra a name ends at its first space, so help shows the path with no-break spaces.
	c.Use, c.Aliases = strings.ReplaceAll(text.Printable(typed), " ", "\u00a0"), []string{typed}
	c.Hidden, c.GroupID = true, ""
	return c
}

// brokenCommand stands for a game that does not load.
func (p *program) brokenCommand(err error) *cobra.Command {
	return &cobra.Command{
		Long: p.language.Sentence(err), DisableFlagParsing: true, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error { return messages.Refuse(0, err) },
	}
}

// completeGame has the shell complete a word that has begun as a path, and offers names for any other.
func completeGame(names []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, begun string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		if strings.ContainsAny(begun, "./~"+string(filepath.Separator)) {
			return nil, cobra.ShellCompDirectiveDefault
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	}
}
