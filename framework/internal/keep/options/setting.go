package options

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/text"
)

// Setting names the conditions under which games are ranked together, as in
// "board-size=8x8, difficulty=1". Scores and the history store it.
type Setting string

// plainSetting is that of a game without options.
const plainSetting Setting = "standard"

// loadedBoard is the one name in the setting of a loaded board.
const loadedBoard = "loaded-board"

// Setting returns the setting of a numbered game with the given options.
func (c Catalog) Setting(values framework.Options) Setting {
	// A section that only the player's file has means nothing to the game.
	values = maps.Clone(values)
	maps.DeleteFunc(values, func(name, _ string) bool {
		o, known := c.Find(name)
		return known && len(o.builtin) == 0 && o.Parse == nil
	})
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

// IsLoaded reports whether the setting is that of a loaded board.
func (s Setting) IsLoaded() bool { return strings.HasPrefix(string(s), loadedBoard+"=") }

func join(values framework.Options) Setting {
	if len(values) == 0 {
		return plainSetting
	}
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(values)) {
		pairs = append(pairs, name+"="+strings.ReplaceAll(strings.ReplaceAll(values[name], "%", "%25"), ",", "%2C"))
	}
	return Setting(strings.Join(pairs, ", "))
}

// Options returns the options that make up the setting.
func (s Setting) Options() framework.Options {
	values := framework.Options{}
	for pair := range strings.SplitSeq(string(s), ",") {
		if name, value, ok := strings.Cut(pair, "="); ok {
			values[text.Slug(name)] = strings.ReplaceAll(strings.ReplaceAll(strings.TrimSpace(value), "%2C", ","), "%25", "%")
		}
	}
	return values
}

// ParseSetting checks a setting from a stored file.
func ParseSetting(stored string) (Setting, error) {
	if !strings.Contains(stored, "=") && !strings.EqualFold(stored, string(plainSetting)) {
		return "", messages.New("stored.bad-setting").Quote("Found", stored).With("Plain", string(plainSetting))
	}
	return Setting(stored), nil
}

// Canonical returns a stored setting in the spelling that Setting gives it.
func (c Catalog) Canonical(s Setting) Setting {
	values := s.Options()
	for name, typed := range values {
		if name == loadedBoard {
			values[name] = strings.ToLower(typed)
		} else if o, known := c.Find(name); known {
			values[name] = o.respell(typed)
		}
	}
	return join(values)
}

// respell returns a stored value as the option spells it, if it still knows it.
func (o Option) respell(stored string) string {
	if o.Parse == nil {
		if value, listed := o.listed(stored); listed {
			return value
		}
	} else if value, err := o.parse(stored); err == nil {
		return value
	}
	return stored
}

// Title names a setting for the player, as in "Board Size: small (8×8) ·
// Difficulty: easy".
func (c Catalog) Title(l messages.Language, s Setting) string {
	values := s.Options()
	if fingerprint, ok := values[loadedBoard]; ok {
		return l.Say(messages.New("title.loaded-setting").With("Board", text.Printable(fingerprint)))
	}
	var parts []string
	for _, o := range c.Options {
		if value, ok := values[o.Name]; ok {
			parts = append(parts, l.Named(o.Heading(l), o.Label(l, value)))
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

// SettingOrder returns a function that orders settings as preferences.ini orders
// their choices, with custom values after those and loaded boards last. It reads
// each setting only once.
func (c Catalog) SettingOrder() func(a, b Setting) int {
	read := map[Setting]framework.Options{}
	values := func(s Setting) framework.Options {
		if read[s] == nil {
			read[s] = s.Options()
		}
		return read[s]
	}
	return func(a, b Setting) int { return cmp.Or(c.compare(values(a), values(b)), cmp.Compare(a, b)) }
}

func (c Catalog) compare(first, second framework.Options) int {
	if order := strings.Compare(first[loadedBoard], second[loadedBoard]); order != 0 {
		return order
	}
	for _, o := range c.Options {
		x, y := first[o.Name], second[o.Name]
		if order := cmp.Or(cmp.Compare(o.place(x), o.place(y)), cmp.Compare(len(x), len(y)), cmp.Compare(x, y)); order != 0 {
			return order
		}
	}
	return 0
}

func (o Option) place(value string) int {
	at := slices.IndexFunc(o.Choices, func(c Choice) bool { return c.Value == value })
	if at < 0 && value != "" {
		return len(o.Choices)
	}
	return at
}
