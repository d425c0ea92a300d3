package action

// Group is a few entries of the window's menus that serve one wish of the player's. An action
// in the zero Group is in no menu.
type Group uint8

// The groups.
const (
	// NewBoard is the ways to begin a game, and Options says of what kind.
	NewBoard Group = iota + 1
	Options
	// Earlier brings back a game, and Elsewhere leads to the other games.
	Earlier
	Elsewhere
	// Files opens and saves games, and Exports writes files for other programs.
	Files
	Exports
	Settings
	Leave
	// Aids help with the position, and Moves takes back, repeats or stops play.
	Aids
	Moves
	Zoom
	// Results are those of all games, and LookBack shows the last one again.
	Results
	LookBack
	Learn
	Help
)

// Menu is one of the window's menus.
type Menu struct {
	// Title is the id of a message.
	Title string
	// Groups have a line between them.
	Groups []Group
}

// MenuBar returns the window's menus. One for which a game has no entry is not shown.
func MenuBar() []Menu {
	return []Menu{
		{"menu.file", []Group{Files, Exports, Settings, Leave}},
		{"menu.game", []Group{NewBoard, Options, Earlier, Elsewhere}},
		{"menu.play", []Group{Aids, Moves, Zoom}},
		{"menu.results", []Group{Results, LookBack}},
		{"menu.learn", []Group{Learn}},
		{"menu.help", []Group{Help}},
	}
}

// Submenu returns the id of the title under which a group is folded away, or "" if it is not.
func (g Group) Submenu() string {
	return map[Group]string{Exports: "menu.export", Zoom: "menu.zoom"}[g]
}
