package control

import (
	"strings"

	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/view"
)

// Command returns an action as a list shows it. The front end must have the action.
func (c *Controller) Command(id action.ID) view.Command { return c.command(c.table.Find(id)) }

func (c *Controller) command(a *action.Action) view.Command {
	shown := view.Command{
		ID: a.ID, Label: c.dialog.Say(a.Label), Typed: a.Command, Under: c.dialog.Say(a.Under),
		Enabled: a.Check() == nil, Checked: a.Checked != nil && a.Checked(),
	}
	if len(a.Keys) > 0 {
		shown.Key = a.Keys[0]
	}
	return shown
}

func (c *Controller) list(wanted func(*action.Action) bool) (commands []view.Command) {
	for _, a := range c.table.All() {
		if !a.Hidden && wanted(a) {
			commands = append(commands, c.command(a))
		}
	}
	return commands
}

// Bar returns the button bar just now, which may be empty. The game's own bar keeps a button that
// is disabled, so that nothing moves during play.
func (c *Controller) Bar() []view.Command {
	return c.list(func(a *action.Action) bool {
		return a.InBar != nil && a.InBar() && (c.stack.AtGame() || a.Check() == nil)
	})
}

// Menus returns the window's menus.
func (c *Controller) Menus() (menus []view.Menu) {
	for _, menu := range action.MenuBar() {
		var commands []view.Command
		for _, group := range menu.Groups {
			commands = append(commands, c.group(group)...)
		}
		if commands != nil {
			menus = append(menus, view.Menu{Title: c.dialog.Word(menu.Title), Commands: commands})
		}
	}
	return menus
}

// group returns the entries of one group of a menu.
func (c *Controller) group(group action.Group) []view.Command {
	commands := c.list(func(a *action.Action) bool { return a.Group == group && (a.InMenu == nil || a.InMenu()) })
	for i := range commands {
		commands[i].Apart = i == 0
		if aside := c.table.Find(commands[i].ID).Aside; !aside.IsZero() {
			commands[i].Label = c.dialog.Say(messages.New("title.variant").With("Title", commands[i].Label).Part("Variant", aside))
		}
		if title := group.Submenu(); title != "" {
			commands[i].Under = c.dialog.Word(title)
		}
	}
	return commands
}

// Footer returns the keys that matter just now, beside the banner's.
func (c *Controller) Footer() []view.Command {
	return c.list(func(a *action.Action) bool {
		return a.InFooter != nil && a.InFooter() && len(a.Keys) > 0 && a.Check() == nil
	})
}

// Usage returns how the plugin's first verb is typed, as in "open ROW COL".
func (c *Controller) Usage() string {
	first := c.table.All()[0]
	return strings.TrimSpace(first.Command + " " + first.Argument)
}

// Chords returns every key with a modifier that means something, for a toolkit that must
// be told of them beforehand.
func (c *Controller) Chords() (chords []input.Key) {
	keys := input.CursorKeys()
	for _, a := range c.table.All() {
		keys = append(keys, a.Keys...)
	}
	for _, key := range keys {
		if modifiers, _ := key.Split(); len(modifiers) > 0 {
			chords = append(chords, key)
		}
	}
	return chords
}
