// Package settings is what the player chooses for every game alike. They are options like a
// game's, and are remembered the same way, one folder up.
package settings

import (
	"embed"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

//go:embed preferences.ini
var files embed.FS

// The names of the settings.
const (
	Theme      = "theme"
	Style      = "style"
	Background = "background"
	Motion     = "motion"
	Language   = "language"
	Scores     = "scores"
	Figures    = "figures"
	Name       = "name"
	Keys       = "keys"
	Window     = "window"
	Zoom       = "zoom"
	Pack       = "pack"
)

// Group returns the id of the part of Preferences that shows a setting, or "" for one that is
// changed elsewhere.
func Group(name string) string {
	switch name {
	case Theme, Style, Background, Motion:
		return "look"
	case Language:
		return "language"
	case Figures, Name, Keys, Window, Zoom, Pack:
		return ""
	}
	return "controls"
}

// Settings are those of one run. The zero Settings has none to choose, and every default.
type Settings struct {
	Folder  resources.Folder
	Catalog options.Catalog
	Values  framework.Options
}

// Defaults returns the settings of a player who has chosen nothing, to be kept in a folder. They
// include those that a game's verbs ask for.
func Defaults(folder resources.Folder, verbs []framework.Verb) Settings {
	catalog := options.BuiltIn(framework.Plugin{Resources: files, Options: []framework.Option{
		{Name: Keys, Parse: func(typed string) (string, error) {
			bound, err := input.ParseBindings(typed)
			return bound.String(), err
		}},
		{Name: Language, Parse: asItIs}, {Name: Name, Parse: asItIs}, {Name: Window, Parse: asItIs}, {Name: Zoom, Parse: asItIs},
		{Name: Pack, Parse: asItIs},
	}})
	at := slices.IndexFunc(catalog.Options, func(o options.Option) bool { return o.Name == Scores })
	catalog.Options = slices.Insert(catalog.Options, at, clickSettings(verbs)...)
	return Settings{Folder: folder, Catalog: catalog, Values: catalog.Defaults()}
}

// asItIs takes any value, for a setting whose default stands where its value makes no sense.
func asItIs(typed string) (string, error) { return typed, nil }

// Load returns the settings that are remembered in a folder. One that no longer works costs
// only itself.
func Load(folder resources.Folder, verbs []framework.Verb) (s Settings, problems []error) {
	s = Defaults(folder, verbs)
	s.Values, problems = s.Catalog.Remembered(folder)
	return s, problems
}

// Animates reports whether moves are shown happening.
func (s Settings) Animates() bool { return s.Values[Motion] != "off" }

// Look returns how the program should look.
func (s Settings) Look() view.Look {
	return view.Look{
		Scheme: map[string]view.Scheme{"light": view.Light, "dark": view.Dark}[s.Values[Theme]],
		Style:  map[string]view.Style{"classic": view.Classic, "high-contrast": view.HighContrast}[s.Values[Style]],
		Bare:   s.Values[Background] == "off",
	}
}

// noName is the value of Name before the player has given one. No name is stored like it.
const noName = "-"

// PlayerName returns the name that the player last gave to a score of any game, or "".
func (s Settings) PlayerName() string {
	if s.Values[Name] == noName {
		return ""
	}
	return text.Unescape(s.Values[Name])
}

// Named returns the values that change when the player gives a name.
func Named(name string) framework.Options { return framework.Options{Name: text.Escape(name)} }

// LastPack returns the path of the file of levels that the player opened last. It returns "" if that
// was in another game.
func (s Settings) LastPack(game string) string {
	if path, own := strings.CutPrefix(text.Unescape(s.Values[Pack]), game+" "); own {
		return path
	}
	return ""
}

// WithPack returns the values that change when the player opens a file of levels in a game.
func WithPack(game, path string) framework.Options {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil
	}
	return framework.Options{Pack: text.Escape(game + " " + absolute)}
}

// SavesAtOnce reports whether a score is saved with no question for a name.
func (s Settings) SavesAtOnce() bool { return s.Values[Scores] == AlwaysSave }

// AlwaysSave is the value of Scores with which no name is asked for.
const AlwaysSave = "save"

// ShowsFigures reports whether the player wants the figures of a game that has ended.
func (s Settings) ShowsFigures() bool { return s.Values[Figures] == on }

// WithFigures returns the values that change when the player opens or closes those figures.
func WithFigures(shown bool) framework.Options {
	if shown {
		return framework.Options{Figures: on}
	}
	return framework.Options{Figures: off}
}
