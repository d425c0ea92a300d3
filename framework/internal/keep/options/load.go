package options

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/text"
)

const (
	maxFile    = 1 << 20
	maxOptions = 50
	maxChoices = 200
)

// Load reads the folder's preferences.ini over the plugin's built-in copy. Each
// problem costs only its own line.
func Load(p framework.Plugin, folder resources.Folder) (Catalog, []error) {
	c, problems := builtin(p)
	if folder.Is(p.Resources) {
		return c, problems
	}
	path := folder.Path(resources.Preferences)
	file, err := store.Read(path, maxFile)
	if err != nil {
		if !errors.Is(err, fs.ErrNotExist) {
			problems = append(problems, err)
		}
		return c, problems
	}
	return c, append(problems, c.read(path, file)...)
}

// Defaults returns a plugin's built-in default options, and the problems of its
// built-in preferences.ini.
func Defaults(p framework.Plugin) (framework.Options, []error) {
	c, problems := builtin(p)
	return c.Defaults(), problems
}

// BuiltIn returns the options of a plugin whose built-in preferences.ini is known to be sound.
func BuiltIn(p framework.Plugin) Catalog {
	c, _ := builtin(p)
	return c
}

func builtin(p framework.Plugin) (Catalog, []error) {
	c := Catalog{plugin: p}
	if p.Resources == nil {
		return c, nil
	}
	shownAs := resources.PathIn(p.Resources, resources.Preferences, "built-in "+resources.Preferences)
	file, err := store.ReadFrom(p.Resources, resources.Spelling(p.Resources, ".", resources.Preferences), maxFile)
	if errors.Is(err, fs.ErrNotExist) {
		return c, nil
	}
	if err != nil {
		return c, []error{store.InFile(shownAs, err)}
	}
	problems := c.read(shownAs, file)
	for i := range c.Options {
		c.Options[i].builtin = c.Options[i].Choices
	}
	return c, problems
}

// read adds the sections of a file to the catalog. Each replaces a section of the same name.
func (c *Catalog) read(path string, file []byte) []error {
	decoded, err := text.Decode(file)
	if err != nil {
		return []error{store.InFile(path, err)}
	}
	var read []Option
	at := -1
	problems := scan(path, decoded, func(title string) (err error) {
		at = -1
		if title != "" {
			read, at, err = c.open(read, title)
		}
		return err
	}, func(key, value string) error {
		if at < 0 {
			return messages.New("options.no-section").Quote("Key", key)
		}
		return read[at].add(key, value)
	})
	for _, o := range read {
		known := slices.IndexFunc(c.Options, func(k Option) bool { return k.Name == o.Name })
		switch {
		case len(o.Choices) == 0:
		case known >= 0:
			c.Options[known] = o
		default:
			c.Options = append(c.Options, o)
		}
	}
	return problems
}

// open finds a section among those read so far, or adds it.
func (c *Catalog) open(read []Option, title string) (_ []Option, at int, _ error) {
	if at := slices.IndexFunc(read, func(o Option) bool { return sameName(o.Name, title) }); at >= 0 {
		return read, at, nil
	}
	name := text.Slug(title)
	taken := []string{"", "game", "dir", "console", "plain", "json", "load", "count", "help", "list", "version"}
	if slices.Contains(taken, name) {
		return read, -1, messages.New("options.taken-name").Quote("Title", title)
	}
	if len(read) == maxOptions {
		return read, -1, messages.New("options.many-sections").Int("Most", maxOptions)
	}
	o, known := c.Find(title)
	if !known {
		o = Option{Title: text.Printable(title), Option: framework.Option{Name: name}}
		if at := slices.IndexFunc(c.plugin.Options, func(d framework.Option) bool { return d.Name == name }); at >= 0 {
			o.Option = c.plugin.Options[at]
		}
	}
	o.Choices = nil
	return append(read, o), len(read), nil
}

func (o *Option) add(key, typed string) error {
	value, err := o.parse(typed)
	earlier := slices.IndexFunc(o.Choices, func(c Choice) bool { return strings.EqualFold(c.Key, key) })
	switch {
	case err != nil:
	case key == "":
		err = messages.New("options.no-key")
	case value == "":
		err = messages.New("options.no-value")
	case earlier >= 0 && o.Choices[earlier].Value == value:
		return nil
	case earlier >= 0:
		err = messages.New("options.twice").Quote("Earlier", o.Choices[earlier].Value)
	case len(o.Choices) == maxChoices:
		err = messages.New("options.many-choices").Int("Most", maxChoices)
	default:
		o.Choices = append(o.Choices, Choice{Key: key, Value: value})
		return nil
	}
	return messages.New("options.bad-entry").With("Key", text.Printable(text.Short(key))).Quote("Found", typed).Because(err)
}
