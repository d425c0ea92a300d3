// Package settings is what the player chooses for every game alike. They are options like a
// game's, and are remembered the same way, one folder up.
package settings

import (
	"embed"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/play/view"
)

//go:embed preferences.ini
var files embed.FS

// The names of the settings.
const (
	Theme      = "theme"
	Style      = "style"
	Background = "background"
	Motion     = "motion"
)

// Group returns the id of the part of Preferences that shows a setting.
func Group(string) string { return "look" }

// Settings are those of one run. The zero Settings has none to choose, and every default.
type Settings struct {
	Folder  resources.Folder
	Catalog options.Catalog
	Values  framework.Options
}

// Defaults returns the settings of a player who has chosen nothing, to be kept in a folder.
func Defaults(folder resources.Folder) Settings {
	catalog := options.BuiltIn(framework.Plugin{Resources: files})
	return Settings{Folder: folder, Catalog: catalog, Values: catalog.Defaults()}
}

// Load returns the settings that are remembered in a folder. One that no longer works costs
// only itself.
func Load(folder resources.Folder) (s Settings, problems []error) {
	s = Defaults(folder)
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
