package options

import (
	"maps"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/play/guard"
)

// ForAScreen returns the catalog and the values of a player in the window or on the full screen.
// Each option with an [framework.Option.OnScreen] value has that among its choices, and takes it
// unless a flag, a remembered choice or the player's preferences.ini says otherwise.
func (c Catalog) ForAScreen(folder resources.Folder, values framework.Options, flagged []string) (Catalog, framework.Options) {
	c.Options, values = slices.Clone(c.Options), maps.Clone(values)
	for i, o := range c.Options {
		isWanted := func(c Choice) bool { return c.Value == o.OnScreen }
		at := slices.IndexFunc(o.builtin, isWanted)
		if at < 0 {
			continue
		}
		if !slices.ContainsFunc(o.Choices, isWanted) {
			c.Options[i].Choices = append(slices.Clip(o.Choices), o.builtin[at])
		}
		if slices.Contains(flagged, o.Name) || o.Choices[0].Value != o.builtin[0].Value {
			continue
		}
		o.Choices = slices.Concat(o.builtin[at:at+1], o.Choices)
		remembered, _ := Catalog{Options: []Option{o}}.Remembered(folder) // Its problems have been told.
		values[o.Name] = remembered[o.Name]
	}
	return c, values
}

// AppliesWith reports whether the option makes a difference beside the values of the others.
func (o Option) AppliesWith(values framework.Options) bool {
	applies := true
	if o.Applies != nil {
		_ = guard.Do(func() { applies = o.Applies(maps.Clone(values)) })
	}
	return applies
}
