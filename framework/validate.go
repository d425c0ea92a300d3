package framework

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	pluginName = regexp.MustCompile(`^[\pL\d][\pL\d-]*$`)
	storedName = regexp.MustCompile(`^[\p{Ll}\d][\p{Ll}\d_-]*$`)
)

// Validate returns why no program could play the plugin, or nil. [Register], the
// loading of a script and package plugintest all begin with it.
func (p Plugin) Validate() error {
	switch {
	case !pluginName.MatchString(p.Name):
		return fmt.Errorf("plugin name %q: want a letter or digit, then letters, digits or hyphens", p.Name)
	case p.Deal == nil || len(p.Verbs) == 0:
		return fmt.Errorf("plugin %s needs Deal and at least one verb", p.Name)
	}
	for _, verb := range p.Verbs {
		if want := verb.lack(); want != "" {
			return fmt.Errorf("verb %q: want %s", verb.Name, want)
		}
	}
	for _, ending := range []State{Solved, Failed} {
		if slices.Contains(p.Ongoing, ending) {
			return fmt.Errorf("%s goes on from %s: want only states of its own", p.Name, ending)
		}
	}
	if want := cmp.Or(p.Course.lack(), lackOf(p.Scoring.Metrics)); want != "" {
		return fmt.Errorf("plugin %s: want %s", p.Name, want)
	}
	return nil
}

// lack returns what a course needs and has not, or "".
func (c Course) lack() string {
	switch {
	case slices.ContainsFunc(c.Lessons, func(l Lesson) bool { return !storedName.MatchString(l.Name) || len(l.Tasks) == 0 }):
		return "a task and a name in lower case for each lesson"
	case slices.ContainsFunc(c.Drills, func(d Drill) bool { return !storedName.MatchString(d.Theme) || d.Task == nil }):
		return "a Task and a theme in lower case for each drill"
	}
	return ""
}

// lackOf returns what some metrics need and have not, or "".
func lackOf(metrics []Metric) string {
	taken := []string{"file", "cols", "rows", "state", "seconds", "left", "right", "double", "effective", "player", "error"}
	for _, m := range metrics {
		if m.Name == "" || !storedName.MatchString(m.Key) || slices.Contains(taken, m.Key) {
			return fmt.Sprintf("a name and a key of its own in lower case for the metric %q", m.Key)
		}
		taken = append(taken, m.Key)
	}
	return ""
}

// lack returns what a verb needs and has not, or "".
func (v Verb) lack() string {
	untypable := func(char rune) bool { return !unicode.IsPrint(char) || strings.ContainsRune(` ,\"'`, char) }
	switch {
	case v.Shape > Sides:
		return "one of the framework's shapes"
	case (v.Shape == Value) != (v.Values != ""):
		return "values for the shape value, and for no other"
	case strings.ContainsFunc(v.Values, untypable):
		return "values that are printable, with no space, comma, quote or backslash"
	case v.OnPad && len(v.Keys) == 0:
		return "a key for its button on the pad"
	}
	named := []string{"left", "right", "up", "down", "space", "enter", "delete"}
	for _, key := range v.Keys {
		if utf8.RuneCountInString(key) != 1 && !slices.Contains(named, key) {
			return fmt.Sprintf("one character or one of %s (which Backspace is too), in place of the key %q", strings.Join(named, ", "), key)
		}
	}
	return ""
}
