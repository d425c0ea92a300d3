package framework

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var pluginName = regexp.MustCompile(`^[\pL\d][\pL\d-]*$`)

// Validate returns why no program could play the plugin, or nil. [Register], the
// loading of a script and package plugintest all begin with it.
func (p Plugin) Validate() error {
	switch {
	case !pluginName.MatchString(p.Name):
		return fmt.Errorf("plugin name %q: want a letter or digit, then letters, digits or hyphens", p.Name)
	case p.Deal == nil || len(p.Verbs) == 0:
		return fmt.Errorf("plugin %s needs Deal and at least one verb", p.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(p.Inputs)) {
		if !slices.ContainsFunc(p.Verbs, func(v Verb) bool { return v.Name == name }) {
			return fmt.Errorf("plugin %s has an input for %q: want one of its verbs", p.Name, name)
		}
		if want := p.Inputs[name].lack(); want != "" {
			return fmt.Errorf("verb %q: want %s", name, want)
		}
	}
	for _, ending := range []State{Solved, Failed} {
		if slices.Contains(p.Ongoing, ending) {
			return fmt.Errorf("plugin %s goes on from %s: want only states of its own", p.Name, ending)
		}
	}
	return nil
}

// lack returns what an input needs and has not, or "".
func (in Input) lack() string {
	untypable := func(char rune) bool { return !unicode.IsPrint(char) || strings.ContainsRune(` ,\"'`, char) }
	switch {
	case in.Shape > Stroke:
		return "one of the framework's shapes"
	case (in.Shape == Value) != (in.Values != ""):
		return "values for the shape value, and for no other"
	case strings.ContainsFunc(in.Values, untypable):
		return "values that are printable, with no space, comma, quote or backslash"
	case len(in.Keys) > 0 && in.Shape != OneSquare && in.Shape != WholeBoard:
		return "keys only for a move on one square or on the whole board"
	}
	named := []string{"left", "right", "up", "down", "space", "enter", "delete"}
	for _, key := range in.Keys {
		if utf8.RuneCountInString(key) != 1 && !slices.Contains(named, key) {
			return fmt.Sprintf("one character or one of %s, in place of the key %q", strings.Join(named, ", "), key)
		}
	}
	return ""
}
