package loader

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/control/chooser"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/script"
	"example.com/gridgame/framework/internal/text"
	"example.com/gridgame/framework/internal/vet"
)

// listed is a game that the program has: one that is registered, a script in a resource folder, or
// a script that the player has named by its path.
type listed struct {
	name string
	// registered is the plugin of that name, or zero.
	registered framework.Plugin
	// script holds the files of the script that takes its place, or is nil.
	script fs.FS
	// folder is the resource folder that holds that script, or else path is where it is.
	folder resources.Folder
	path   string
}

// listGames returns the games in order of name. It runs no script. One in a folder replaces a
// built-in script as any resource does, and never a compiled game.
func listGames(plugins []framework.Plugin, dir string) (games []listed) {
	for _, p := range plugins {
		games = append(games, listed{name: p.Name, registered: p})
	}
	for _, folder := range resources.Scripts(dir) {
		switch at := slices.IndexFunc(games, func(l listed) bool { return strings.EqualFold(l.name, folder.Name()) }); {
		case at >= 0 && isScript(games[at].registered):
			games[at].script, games[at].folder = folder, folder
		case at < 0 && vet.IsName(folder.Name()):
			games = append(games, listed{name: folder.Name(), script: folder, folder: folder})
		}
	}
	slices.SortFunc(games, func(a, b listed) int { return strings.Compare(strings.ToLower(a.name), strings.ToLower(b.name)) })
	return games
}

func isScript(p framework.Plugin) bool {
	if p.Resources == nil {
		return false
	}
	_, err := fs.Stat(p.Resources, resources.Script)
	return err == nil
}

// open loads a game, and reads its folder. The player may have chosen another language since the
// program started. A game that comes with an error holds only which files were read.
func (p *program) open(l listed) (*game, error) { return p.openWith(l, p.wishes.reread()) }

func (p *program) openWith(l listed, wishes wishes) (*game, error) {
	g := &game{program: p, listed: l, plugin: l.registered, chosen: map[string]*textFlag{}, number: textFlag{kind: "N"}}
	g.folder, g.folderErr = p.folderOf(l)
	if l.script != nil {
		if err := g.loadScript(); err != nil {
			return g, err
		}
	}
	g.plugin.Version = cmp.Or(g.plugin.Version, version())
	g.catalog, g.problems = options.Load(g.plugin, g.folder)
	if _, taken := g.catalog.Find(languageFlag); taken {
		wishes.flagged = ""
	}
	g.language, g.languageErr = wishes.language(g.plugin.Resources, g.folder)
	return g, nil
}

// folderOf returns the folder of the player's files for a game.
func (p *program) folderOf(l listed) (resources.Folder, error) {
	switch {
	case l.path != "":
		return resources.ForPath(l.name, p.dir)
	case l.folder != "":
		return l.folder, nil
	}
	return resources.Find(l.name, p.dir)
}

func (g *game) loadScript() (err error) {
	g.read = stamps{resources.Preferences: g.listed.stampOf(resources.Preferences)}
	g.plugin, err = script.Load(script.Source{
		Name: g.listed.name, Files: g.listed.script, Printed: g.Err,
		Reading: func(name string) { g.read[name] = g.listed.stampOf(name) },
		Defined: g.noteGlobal,
	})
	if built := g.listed.registered.Resources; built != nil {
		g.plugin.Resources = built
	}
	return err
}

func (g *game) noteGlobal(name, place string, used bool) {
	if name == "buttons" {
		g.buttonsAt = []guard.Frame{guard.FrameAt(place)}
	}
	if !used {
		unused := messages.New("check.unused").With("Name", name).With("Place", place)
		g.doubts = append(g.doubts, guard.Trace(unused, guard.FrameAt(place)))
	}
}

// source returns the files that describe the game: its script's folder, or else its built-in resources.
func (g *game) source() fs.FS {
	switch {
	case g.listed.script != nil:
		return g.listed.script
	case g.plugin.Resources != nil:
		return g.plugin.Resources
	}
	return g.folder
}

// gameCommand returns the command of a game. A script runs only if the command line names it, so
// that a broken one holds up no other game.
func (p *program) gameCommand(l listed, named string) *cobra.Command {
	c := &cobra.Command{DisableFlagParsing: true, ValidArgsFunction: cobra.NoFileCompletions}
	c.RunE = func(c *cobra.Command, _ []string) error { return c.Help() } // Without it cobra would not complete the name.
	if l.script == nil || strings.EqualFold(named, l.name) {
		c = p.loadedCommand(l)
	}
	c.Use, c.GroupID = l.name, gamesGroup
	if c.Short == "" && l.script != nil {
		c.Short = p.language.Say(messages.New("cli.script").With("File", text.Printable(l.folder.Path(resources.Script))))
	}
	return c
}

func (p *program) loadedCommand(l listed) *cobra.Command {
	g, err := p.openWith(l, p.wishes)
	if err != nil {
		return p.brokenCommand(err)
	}
	return g.command()
}

// library returns the games for a player to choose from, the featured first.
func (p *program) library(remember bool) (library control.Library) {
	for _, l := range p.games {
		if l.registered.Featured {
			library.Games = slices.Insert(library.Games, 0, p.introduce(l))
		} else {
			library.Games = append(library.Games, p.introduce(l))
		}
	}
	load := func(l listed) (control.Config, error) {
		g, err := p.open(l)
		if err != nil {
			return control.Config{}, err
		}
		return g.config(remember)
	}
	library.Load = func(name string) (control.Config, error) {
		l, _ := p.find(name) // It is one of the library's.
		return load(l)
	}
	library.LoadPath = func(path string) (control.Config, error) {
		l, err := listPath(path)
		if err != nil {
			return control.Config{}, err
		}
		return load(l)
	}
	return library
}

// introduce describes a game for the chooser, and runs no script of the player's for that.
func (p *program) introduce(l listed) chooser.Game {
	game := chooser.Game{Name: l.name, Folder: l.folder, BuiltIn: l.script == nil}
	game.Plugin = func() framework.Plugin { return script.Peek(l.folder) }
	if game.BuiltIn {
		game.Folder, _ = resources.Find(l.name, p.dir) // Without a folder it has only its built-in pictures.
		game.Plugin = func() framework.Plugin { return l.registered }
	}
	game.About = func(reader messages.Language) string {
		described := game.Plugin()
		own, _ := p.wishes.language(l.registered.Resources, game.Folder)
		return text.FirstSentence(pages.Rules(own.As(reader), described))
	}
	return game
}

func (p *program) find(name string) (listed, bool) {
	if at := slices.IndexFunc(p.games, func(l listed) bool { return strings.EqualFold(l.name, name) }); at >= 0 {
		return p.games[at], true
	}
	return listed{}, false
}

// openNamed loads the game that an author's command names.
func (p *program) openNamed(name string) (*game, error) {
	l, err := p.named(name)
	if err != nil {
		return nil, err
	}
	return p.open(l)
}

// named finds a game by its name, by its path or by that of one of its scripts. The working
// directory has its name too.
func (p *program) named(name string) (listed, error) {
	if _, err := os.Stat(name); err == nil && strings.EqualFold(filepath.Ext(name), ".star") {
		return listPath(filepath.Dir(name))
	}
	if isPath(name) {
		return listPath(resources.FromHome(name))
	}
	if l, known := p.find(name); known {
		return l, nil
	}
	if here, err := listPath("."); err == nil && strings.EqualFold(here.name, name) {
		return here, nil
	}
	return listed{}, p.noUnknownGame(nil, []string{name})
}
