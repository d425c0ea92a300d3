// Package pages puts what the program knows into sheets and sentences. It keeps no state,
// and reads no file.
package pages

import (
	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/settings"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// Title names a game by its plugin and its setup.
func Title(p framework.Plugin, setup framework.Setup) messages.Text {
	title := messages.New("bare.text").With("Text", p.Name)
	switch {
	case setup.Board != "" && setup.Number != 0:
		title = messages.New("title.loaded-level").With("Name", p.Name).Int("Number", setup.Number)
	case setup.Board != "":
		title = messages.New("title.loaded").With("Name", p.Name)
	case setup.Number != 0 && len(p.Levels) > 0:
		title = messages.New("title.level").With("Name", p.Name).Int("Number", setup.Number)
	case setup.Number != 0:
		title = messages.New("title.numbered").With("Name", p.Name).Int("Number", setup.Number)
	}
	if setup.Variant != "" {
		title = messages.New("title.variant").Part("Title", title).Part("Variant", messages.Label("variant", setup.Variant))
	}
	return title
}

// Rules returns a game's rules.
func Rules(l messages.Language, p framework.Plugin) string {
	return l.Say(messages.Plain("game.rules", p.Rules))
}

// Standing names a standing.
func Standing(l messages.Language, s record.Standing) string {
	switch s {
	case record.Aided:
		return l.Word("standing.aided")
	case record.Repeat:
		return l.Word("standing.repeat")
	default:
		return ""
	}
}

// Left describes a game that an earlier run left, unfinished or with its score unsaved.
func Left(l messages.Language, r record.Record, finished bool) messages.Text {
	game := messages.New("left.loaded")
	if r.Setup.Board == "" {
		game = messages.New("left.numbered").Int("Number", r.Setup.Number)
	}
	if finished {
		return messages.New("left.finished").Part("Game", game).With("Time", l.Tenths(r.Clock))
	}
	return messages.New("left.unfinished").Count(len(r.Log)).Part("Game", game).With("Time", text.Clock(r.Clock))
}

// Preferences has a field for each of the game's options and then for each setting, which
// holds its value.
func Preferences(l messages.Language, game string, catalog options.Catalog, values framework.Options, shared []options.Option, set framework.Options) view.Sheet {
	page := view.Sheet{Title: l.Word("preferences.title"), Page: true, Typed: l.Word("preferences.typed")}
	page.Fields = append(optionFields(l, catalog.Options, values), optionFields(l, shared, set)...)
	for i, field := range page.Fields {
		page.Fields[i].Group = game
		if i >= len(catalog.Options) {
			page.Fields[i].Group, page.Fields[i].Help = l.Word("group."+settings.Group(field.Name)), l.Say(messages.Plain("setting."+field.Name, ""))
		} else {
			page.Fields[i].Applies = func(typed []string) bool { return catalog.Options[i].AppliesWith(resolved(catalog, typed)) }
		}
	}
	return page
}

// resolved returns the options that the first fields hold, with none for one that is mistyped.
func resolved(catalog options.Catalog, typed []string) framework.Options {
	values := framework.Options{}
	for i, o := range catalog.Options {
		values[o.Name], _ = o.Resolve(typed[i])
	}
	return values
}

func optionFields(l messages.Language, all []options.Option, values framework.Options) (fields []view.Field) {
	for _, o := range all {
		// A value from a flag may be none of the choices, and must still be seen.
		field := view.Field{Name: o.Name, Label: o.Heading(l), Value: typed(o, values[o.Name]), Free: true}
		if help := o.Explanation(l); help != "" {
			field.Help = l.Stopped(help)
		}
		for _, choice := range o.InOrder() {
			label := text.Printable(choice.Key)
			if o.Key(choice.Value) == choice.Key {
				label = o.Label(l, choice.Value)
			}
			field.Choices = append(field.Choices, view.Choice{Label: label, Value: typed(o, choice.Value)})
			field.Free = field.Free && (o.Custom || choice.Value != values[o.Name])
		}
		fields = append(fields, field)
	}
	return fields
}

// typed returns a value as its field holds it. One that may be edited shows the value
// itself, and not its key.
func typed(o options.Option, value string) string {
	if resolved, _ := o.Resolve(value); o.Custom && resolved == value {
		return value
	}
	return o.Key(value)
}
