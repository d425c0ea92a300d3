package loader

import (
	"slices"
	"strings"
)

// firstWord returns the word of a command line that names the game or the command, or "". It must
// be known before cobra runs, because only the script that is named gets loaded.
func firstWord(args []string) string {
	withoutValue := []string{"--console", "--plain", "--json", "--list", "--version", "-v", "--help", "-h"}
	// These are about the command that follows them.
	leading := []string{"help", "__complete", "__completenodesc"}
	passed := ""
	for i := 0; i < len(args); i++ {
		switch arg := strings.ToLower(args[i]); {
		case slices.Contains(leading, arg):
			passed = args[i]
		case !strings.HasPrefix(arg, "-"):
			return args[i]
		case !strings.Contains(arg, "=") && !slices.Contains(withoutValue, arg):
			i++
		}
	}
	return passed
}
