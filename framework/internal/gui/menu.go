package gui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"example.com/gridgame/framework"
)

// command is one of the frame's own menu items.
type command struct {
	label string
	// shortcut may be nil.
	shortcut fyne.KeyboardShortcut
	run      func()
}

// separator is a line between commands.
var separator = command{}

func newMenu(f *frame) *fyne.MainMenu {
	menu := func(title string, commands []command) *fyne.Menu {
		m := fyne.NewMenu(title)
		for _, c := range commands {
			item := &fyne.MenuItem{Label: c.label, Action: c.run, IsSeparator: c.run == nil, IsQuit: c.label == "Quit"}
			if c.shortcut != nil {
				item.Shortcut = c.shortcut
			}
			m.Items = append(m.Items, item)
		}
		return m
	}
	return fyne.NewMainMenu(
		menu("File", f.fileCommands()), menu("Game", f.gameCommands()),
		menu("View", f.viewCommands()), menu("Help", f.helpCommands()))
}

func (f *frame) fileCommands() []command {
	commands := []command{
		{"Open…", controlKey(fyne.KeyO), f.doing(func() { f.showOpen("") })},
		{"Save Game…", controlKey(fyne.KeyS), f.doing(f.showSaveGame)},
	}
	if len(f.session.Plugin().BoardFormats) > 0 {
		commands = append(commands, command{"Export Board…", nil, f.doing(f.showExport)})
	}
	if len(f.session.Catalog().Options) > 0 {
		commands = append(commands, separator, command{"Preferences…", controlKey(fyne.KeyComma), f.doing(f.showPreferences)})
	}
	return append(commands, separator, command{"Quit", menuKey('Q'), f.app.Quit})
}

func (f *frame) gameCommands() []command {
	var commands []command
	for _, b := range f.session.Plugin().Buttons {
		if !b.Hidden {
			commands = append(commands, command{b.Label, menuKey(b.Key), f.pressing(b)})
		}
	}
	if len(commands) > 0 {
		commands = append(commands, separator)
	}
	return append(commands,
		command{"Undo", &fyne.ShortcutUndo{}, f.editing(&fyne.ShortcutUndo{}, f.session.Undo)},
		command{"Redo", &fyne.ShortcutRedo{}, f.editing(&fyne.ShortcutRedo{}, f.session.Redo)},
		command{"Pause", controlKey(fyne.KeyP), f.doing(f.session.Pause)},
		command{"Review", controlKey(fyne.KeyR), f.doing(f.showReview)})
}

func (f *frame) viewCommands() []command {
	var commands []command
	if !slices.ContainsFunc(f.session.Plugin().Buttons, func(b framework.Button) bool {
		return !b.Hidden && strings.EqualFold(b.Label, "Scores")
	}) {
		commands = append(commands, command{"Scores", nil, f.doing(f.ShowScores)})
	}
	return append(commands,
		command{"Statistics", controlKey(fyne.KeyT), f.doing(f.showStatistics)},
		separator,
		command{"Zoom In", controlKey(fyne.KeyEqual), func() { f.board.zoomBy(1) }},
		command{"Zoom Out", controlKey(fyne.KeyMinus), func() { f.board.zoomBy(-1) }},
		command{"Fit to Window", controlKey(fyne.Key0), f.board.fit})
}

func (f *frame) helpCommands() []command {
	return []command{{"Rules and Keys", nil, f.doing(f.showHelp)}}
}

func (f *frame) closeMenu() {
	if c, ok := f.window.Canvas().(interface{ DismissMenu() bool }); ok {
		c.DismissMenu()
	}
}

func (f *frame) pressing(b framework.Button) func() {
	return f.doing(func() { f.session.Press(b) })
}

// editing returns Undo or Redo. The menu sees their keys first, so while a dialog
// is open it hands them on to the text being typed.
func (f *frame) editing(shortcut fyne.Shortcut, command func()) func() {
	return func() {
		if f.dialog == nil {
			f.do(command)
		} else if typing, ok := f.window.Canvas().Focused().(fyne.Shortcutable); ok {
			typing.TypedShortcut(shortcut)
		}
	}
}
