package gui

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/text"
)

// showHelp lists the rules and the keys, but for those of hidden buttons.
func (f *frame) showHelp() {
	p := f.session.Plugin()
	table := container.New(layout.NewCustomPaddedVBoxLayout(-10))
	row := func(input, meaning string) {
		keys := paragraph(input)
		keys.TextStyle.Bold = true
		table.Add(container.NewGridWithColumns(2, keys, paragraph(meaning)))
	}
	for _, verb := range p.Verbs {
		row(verbInputs(verb), strings.TrimSuffix(text.Sentence(cmp.Or(verb.Help, verb.Name)), "."))
	}
	if slices.ContainsFunc(p.Verbs, func(v framework.Verb) bool { return v.Clicks&framework.MiddleClick != 0 }) {
		row("Both buttons", "The same as a middle click")
	}
	row("Arrows, Home, End, Page keys", "Move the cursor")
	row("Space or Enter", "Left click at the cursor")
	row("Wheel, with Shift or Ctrl", "Scroll, sideways, or zoom")
	for _, c := range slices.Concat(f.gameCommands(), f.viewCommands(), f.fileCommands()) {
		if c.shortcut != nil {
			row(shortcutName(c.shortcut), strings.TrimSuffix(c.label, "…"))
		}
	}
	row("Alt, then arrows", "Open the menus")
	row("Space, arrows, M, Escape", "In a replay: play or pause, step, next mistake, close")
	f.showSheet(sheet{
		title: "How to play " + p.Name, width: 540, declineLabel: "Close",
		body: container.NewVBox(paragraph(text.PrintableLines(p.Rules)), widget.NewSeparator(), table),
	})
}

func verbInputs(verb framework.Verb) string {
	var inputs []string
	for i, name := range []string{"left click", "right click", "middle click"} {
		if verb.Clicks&(framework.LeftClick<<i) != 0 {
			inputs = append(inputs, name)
		}
	}
	if verb.Key != 0 {
		inputs = append(inputs, string(keyName(verb.Key)))
	}
	return strings.TrimSuffix(text.Sentence(strings.Join(inputs, ", ")), ".")
}

func shortcutName(s fyne.KeyboardShortcut) string {
	modifier := "Ctrl"
	switch s.Mod() {
	case fyne.KeyModifierSuper:
		modifier = "Cmd"
	case fyne.KeyModifierAlt:
		modifier = "Alt"
	}
	return modifier + "+" + string(s.Key())
}
