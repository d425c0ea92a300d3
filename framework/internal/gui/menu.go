package gui

import (
	"runtime"
	"slices"

	"fyne.io/fyne/v2"

	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/view"
)

// menuBar is the window's menus.
type menuBar struct {
	main  *fyne.MainMenu
	items map[action.ID]*fyne.MenuItem
}

// holds reports whether the bar has an item for each entry of some menus, and no other.
func (b *menuBar) holds(menus []view.Menu) bool {
	entries := 0
	for _, menu := range menus {
		entries += len(menu.Commands)
		if slices.ContainsFunc(menu.Commands, func(c view.Command) bool { return b.items[c.ID] == nil }) {
			return false
		}
	}
	return entries == len(b.items)
}

func newMenuBar(window fyne.Window, menus []view.Menu, do func(action.ID)) *menuBar {
	bar := &menuBar{main: fyne.NewMainMenu(), items: map[action.ID]*fyne.MenuItem{}}
	for _, menu := range menus {
		m := fyne.NewMenu(menu.Title)
		for _, c := range menu.Commands {
			if c.Apart && len(m.Items) > 0 {
				m.Items = append(m.Items, fyne.NewMenuItemSeparator())
			}
			item := &fyne.MenuItem{Label: c.Label, Action: func() { do(c.ID) }, Disabled: !c.Enabled, Checked: c.Checked, IsQuit: c.ID == action.Quit}
			item.Shortcut = menuShortcut(runtime.GOOS, c.Key)
			into := subMenu(m, c.Under)
			into.Items, bar.items[c.ID] = append(into.Items, item), item
		}
		bar.main.Items = append(bar.main.Items, m)
	}
	window.SetMainMenu(bar.main)
	return bar
}

// subMenu returns the one with a title at the end of a menu, which it adds if need be. With no
// title it returns the menu.
func subMenu(m *fyne.Menu, title string) *fyne.Menu {
	if title == "" {
		return m
	}
	if len(m.Items) == 0 || m.Items[len(m.Items)-1].Label != title {
		m.Items = append(m.Items, &fyne.MenuItem{Label: title, ChildMenu: fyne.NewMenu(title)})
	}
	return m.Items[len(m.Items)-1].ChildMenu
}

// show disables the commands that do not apply.
func (b *menuBar) show(menus []view.Menu) {
	changed := false
	for _, menu := range menus {
		for _, c := range menu.Commands {
			item := b.items[c.ID]
			changed = changed || item.Disabled == c.Enabled || item.Checked != c.Checked
			item.Disabled, item.Checked = !c.Enabled, c.Checked
		}
	}
	if changed {
		b.main.Refresh()
	}
}
