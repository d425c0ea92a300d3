package options

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/guard"
	"example.com/gridgame/framework/internal/text"
)

// Setting names the conditions under which games are ranked together, as in
// "board-size=8x8, difficulty=1". Scores and the history store it.
type Setting string

const (
	// plainSetting is that of a game without options.
	plainSetting Setting = "standard"
	loadedBoard          = "loaded-board"
)

// Setting returns the setting of a numbered game with the given options.
func (c Catalog) Setting(values framework.Options) Setting {
	if pick := c.plugin.Scoring.Setting; pick != nil {
		// After a panic every option counts, which keeps too many games apart
		// and none too few.
		_ = guard.Do(func() { values = pick(maps.Clone(values)) })
	}
	return join(values)
}

// LoadedSetting returns the setting of a loaded board, which ranks only against
// itself.
func LoadedSetting(fingerprint string) Setting {
	return join(framework.Options{loadedBoard: fingerprint})
}

func join(values framework.Options) Setting {
	if len(values) == 0 {
		return plainSetting
	}
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(values)) {
		pairs = append(pairs, name+"="+strings.NewReplacer("%", "%25", ",", "%2C").Replace(values[name]))
	}
	return Setting(strings.Join(pairs, ", "))
}

// Options returns the options that make up the setting.
func (s Setting) Options() framework.Options {
	values := framework.Options{}
	for pair := range strings.SplitSeq(string(s), ",") {
		if name, value, ok := strings.Cut(pair, "="); ok {
			values[text.Slug(name)] = strings.NewReplacer("%25", "%", "%2C", ",").Replace(strings.TrimSpace(value))
		}
	}
	return values
}

// Canonical returns a stored setting in the spelling that Setting gives it.
func (c Catalog) Canonical(s Setting) Setting {
	values := s.Options()
	for name, typed := range values {
		o, known := c.Find(name)
		if value, err := o.parse(typed); known && err == nil {
			values[name] = value
		} else if name == loadedBoard {
			values[name] = strings.ToLower(typed)
		}
	}
	return join(values)
}

// Title names a setting for the player, as in "Board Size: small (8×8) ·
// Difficulty: easy".
func (c Catalog) Title(s Setting) string {
	values := s.Options()
	if fingerprint, ok := values[loadedBoard]; ok {
		return "Loaded board " + text.Printable(fingerprint)
	}
	var parts []string
	for _, o := range c.Options {
		if value, ok := values[o.Name]; ok {
			parts = append(parts, o.Title+": "+o.Label(value))
			delete(values, o.Name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		parts = append(parts, text.Printable(name+": "+values[name]))
	}
	if len(parts) == 0 {
		return c.plugin.Name
	}
	return strings.Join(parts, " · ")
}

// CompareSettings orders settings as preferences.ini orders their choices, with
// custom values after those and loaded boards last.
func (c Catalog) CompareSettings(a, b Setting) int {
	first, second := a.Options(), b.Options()
	if order := strings.Compare(first[loadedBoard], second[loadedBoard]); order != 0 {
		return order
	}
	for _, o := range c.Options {
		x, y := first[o.Name], second[o.Name]
		if order := cmp.Or(cmp.Compare(o.place(x), o.place(y)), cmp.Compare(len(x), len(y)), cmp.Compare(x, y)); order != 0 {
			return order
		}
	}
	return cmp.Compare(a, b)
}

func (o Option) place(value string) int {
	at := slices.IndexFunc(o.Choices, func(c Choice) bool { return c.Value == value })
	if at < 0 && value != "" {
		return len(o.Choices)
	}
	return at
}
