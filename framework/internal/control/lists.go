package control

import (
	"strings"

	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/view"
)

// Command returns an action as a list shows it. The front end must have the action.
func (p *Presenter) Command(id action.ID) view.Command { return p.command(p.table.Find(id)) }

func (p *Presenter) command(a *action.Action) view.Command {
	c := view.Command{ID: a.ID, Label: p.talk.say(a.Label), Typed: a.Command, Enabled: a.Check() == nil, Apart: a.Apart}
	c.Under = p.talk.say(a.Under)
	c.Checked = a.Checked != nil && a.Checked()
	if len(a.Keys) > 0 {
		c.Key = a.Keys[0]
	}
	return c
}

func (p *Presenter) list(wanted func(*action.Action) bool) (commands []view.Command) {
	for _, a := range p.table {
		if !a.Hidden && wanted(a) {
			commands = append(commands, p.command(a))
		}
	}
	return commands
}

// Bar returns the button bar just now, which may be empty.
func (p *Presenter) Bar() []view.Command {
	mode := p.mode()
	return p.list(func(a *action.Action) bool { return a.Bar&mode != 0 && (mode&action.InGame != 0 || a.Check() == nil) })
}

// Menus returns the window's menus.
func (p *Presenter) Menus() (menus []view.Menu) {
	for _, menu := range []action.Menu{action.File, action.Game, action.Play, action.View, action.Learn, action.Help} {
		if commands := p.list(func(a *action.Action) bool { return a.Menu == menu }); commands != nil {
			menus = append(menus, view.Menu{Title: p.talk.language.Word("menu." + string(menu)), Commands: commands})
		}
	}
	return menus
}

// Footer returns the keys that matter just now, beside the banner's.
func (p *Presenter) Footer() []view.Command {
	mode := p.mode()
	return p.list(func(a *action.Action) bool {
		return a.Footer && (a.Aside || mode&action.InGame != 0) && len(a.Keys) > 0 && a.Takes(a.Keys[0], mode) && a.Check() == nil
	})
}

// Usage returns how the plugin's first verb is typed, as in "open ROW COL".
func (p *Presenter) Usage() string {
	return strings.TrimSpace(p.table[0].Command + " " + p.table[0].Argument)
}

// Chords returns every key with a modifier that means something, for a toolkit that must
// be told of them beforehand.
func (p *Presenter) Chords() (chords []input.Key) {
	keys := input.CursorKeys()
	for _, a := range p.table {
		keys = append(keys, a.Keys...)
	}
	for _, key := range keys {
		if modifiers, _ := key.Split(); len(modifiers) > 0 {
			chords = append(chords, key)
		}
	}
	return chords
}
