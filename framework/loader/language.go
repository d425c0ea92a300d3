package loader

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"

	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/settings"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
)

const languageFlag = "language"

// wishes are what says which language the player reads.
type wishes struct {
	// flagged is the value of --language, and remembered the choice in Preferences.
	flagged, remembered string
	system              []string
	home                resources.Folder
	// json is true for a program, which gets English.
	json bool
}

func wishesOf(args []string, dir string) wishes {
	home, _ := resources.Home(dir) // Without one, nothing is remembered.
	w := wishes{flagged: earlyFlag(args, languageFlag), system: messages.Locales(), home: home}
	w.json = slices.ContainsFunc(args, func(arg string) bool {
		return strings.EqualFold(arg, "--json") || strings.EqualFold(arg, "--json=true")
	})
	return w.reread()
}

// language returns the player's, for a game's resources and folder, and why not the flag's.
func (w wishes) language(builtin fs.FS, folder resources.Folder) (messages.Language, error) {
	shelf := messages.NewShelf(w.system, builtin, string(folder), string(w.home))
	l, err := shelf.Choose(cmp.Or(w.flagged, w.remembered))
	if w.json {
		l = l.As(messages.Language{})
	}
	if err == nil || w.flagged == "" {
		return l, nil // What is remembered may be another game's.
	}
	return l, guard.AsRefusal(messages.New("flag.bad-choice").With("Flag", languageFlag).Quote("Typed", w.flagged).Because(err))
}

// reread returns the wishes with the choice that Preferences holds now.
func (w wishes) reread() wishes {
	if w.home != "" {
		chosen, _ := settings.Load(w.home, nil) // The game tells of the problems.
		w.remembered = chosen.Values[settings.Language]
	}
	return w
}
