package gui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/text"
)

// optionGroup is one section of preferences.ini in the Preferences dialog.
type optionGroup struct {
	option options.Option
	// typed is the chosen key, or the text of a custom value.
	typed string
}

func (f *frame) showPreferences() {
	current := f.session.Options()
	body := container.NewVBox()
	var groups []*optionGroup
	for _, o := range f.session.Catalog().Options {
		g := &optionGroup{option: o, typed: o.Key(current[o.Name])}
		groups = append(groups, g)
		body.Add(g.controls(current[o.Name]))
	}
	f.showSheet(sheet{
		title: "Preferences", body: body, width: 540, declineLabel: "Cancel", acceptLabel: "OK",
		accept: func() error {
			changed := framework.Options{}
			for _, g := range groups {
				value, err := g.option.Resolve(g.typed)
				if err != nil {
					return fmt.Errorf("%s %s: %w", g.option.Title, text.Quote(g.typed), err)
				}
				if value != current[g.option.Name] {
					changed[g.option.Name] = value
				}
			}
			return f.session.Choose(changed)
		},
	})
}

// controls returns the option's title, a chip for each choice, and a field for any
// other value.
func (g *optionGroup) controls(current string) fyne.CanvasObject {
	o := g.option
	labels := make([]string, len(o.Choices))
	for i, choice := range o.Choices {
		labels[i] = text.Printable(choice.Key)
		if o.Key(choice.Value) == choice.Key {
			labels[i] = o.Label(choice.Value)
		}
	}
	placeOf := func(value string) int {
		return slices.IndexFunc(o.Choices, func(c options.Choice) bool { return c.Value == value })
	}
	custom := newEntry(current)
	chips, show := newChips(labels, placeOf(current), func(i int) {
		custom.SetText(o.Choices[i].Value)
		g.typed = o.Choices[i].Key
	})
	rows := container.NewVBox(chips)
	// A value from a flag may be none of the choices, and must still be seen.
	if o.Custom || placeOf(current) < 0 {
		custom.OnChanged = func(typed string) {
			value, _ := o.Resolve(typed)
			g.typed = typed
			show(placeOf(value))
		}
		rows.Add(container.NewBorder(nil, nil, widget.NewLabel("or your own:"), nil, custom))
	}
	if o.Help != "" {
		help := paragraph(text.Sentence(o.Help))
		help.SizeName = theme.SizeNameCaptionText
		rows.Add(container.New(layout.NewCustomPaddedLayout(-8, -4, -6, 0), help))
	}
	title := &widget.Label{Text: o.Title, TextStyle: fyne.TextStyle{Bold: true}, Truncation: fyne.TextTruncateEllipsis}
	return container.NewBorder(nil, nil, container.NewGridWrap(fyne.NewSize(124, title.MinSize().Height), title), nil, inset(rows, 4, 0))
}
