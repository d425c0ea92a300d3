// Package options turns preferences.ini into a plugin's options, and remembers the player's
// choices. It knows no option by name.
//
// The library ini.v1 parses each line, but the loop over the lines is ours. Given a whole file,
// ini.v1 tells no line numbers, gives up on the file at one bad heading or unclosed quote, and
// says nothing of a repeated key. A player needs each mistake named by its line, and the rest of
// the file to work.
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

// Choice is one key of a section.
type Choice struct{ Key, Value string }

// Option is one section of preferences.ini.
type Option struct {
	framework.Option
	// Title is the section's name, as a dialog shows it.
	Title string
	// Choices are the section's keys. The first is the default.
	Choices []Choice
	// builtin are the keys of the built-in file, which work even where the
	// player's file lacks them.
	builtin []Choice
}

// Catalog holds a plugin's options, in the order that they are shown.
type Catalog struct {
	plugin  framework.Plugin
	Options []Option
}

// Resolve returns the value that a key or a typed value stands for.
func (o Option) Resolve(typed string) (string, error) {
	typed = strings.TrimSpace(typed)
	known := slices.Concat(o.Choices, o.builtin)
	if at := slices.IndexFunc(known, func(c Choice) bool { return strings.EqualFold(c.Key, typed) }); at >= 0 {
		return known[at].Value, nil
	}
	if o.Parse != nil {
		value, err := o.parse(typed)
		if err != nil {
			return "", messages.New("options.or-one-of").Because(err).With("Keys", strings.Join(o.Keys(), ", "))
		}
		return value, nil
	}
	if value, listed := o.listed(typed); listed {
		return value, nil
	}
	return "", messages.New("options.one-of").With("Keys", strings.Join(o.Keys(), ", "))
}

// listed finds a value among the choices, in any letter case but best in its own.
func (o Option) listed(typed string) (value string, ok bool) {
	for _, c := range slices.Concat(o.Choices, o.builtin) {
		if c.Value == typed || !ok && strings.EqualFold(c.Value, typed) {
			value, ok = c.Value, true
		}
	}
	return value, ok
}

func (o Option) parse(value string) (string, error) {
	if o.Parse == nil {
		return value, nil
	}
	return guard.Get(func() (string, error) { return o.Parse(value) })
}

// Keys returns every key that Resolve takes.
func (o Option) Keys() []string {
	var keys []string
	seen := map[string]bool{}
	for _, c := range slices.Concat(o.Choices, o.builtin) {
		if folded := strings.ToLower(c.Key); !seen[folded] {
			seen[folded] = true
			keys = append(keys, c.Key)
		}
	}
	return keys
}

// Key returns the key that stands for a value, or else the value itself.
func (o Option) Key(value string) string {
	for _, c := range slices.Concat(o.Choices, o.builtin) {
		if c.Value != value {
			continue
		}
		if resolved, _ := o.Resolve(c.Key); resolved == value {
			return c.Key
		}
	}
	return value
}

// Heading returns the option's title in a language.
func (o Option) Heading(l messages.Language) string { return l.Say(messages.Label("section", o.Title)) }

// Explanation returns the option's help in a language.
func (o Option) Explanation(l messages.Language) string {
	return l.Say(messages.Plain("option."+o.Name, o.Help))
}

// Label names a value for the player, as in "easy" or "expert (30×16/99)".
func (o Option) Label(l messages.Language, value string) string { return l.Say(o.Text(value)) }

// Text is Label in no language yet.
func (o Option) Text(value string) messages.Text {
	key, shown := o.Key(value), text.Printable(value)
	if size, _, _ := strings.Cut(value, "/"); isSize(size) {
		shown = strings.Replace(shown, "x", "×", 1)
	}
	name := messages.Label("choice", key)
	if o.Custom && key != value {
		return messages.New("title.variant").Part("Title", name).With("Variant", shown)
	}
	if o.successor(value) != value {
		return messages.New("options.former").Part("Name", name)
	}
	if key == value {
		return messages.Plain("choice."+text.Slug(key), shown)
	}
	return name
}

// successor returns the value itself, unless it is one of a stored game whose name has since been given
// to another. It then returns that other.
func (o Option) successor(value string) string {
	if meant, err := o.Resolve(value); err == nil && o.Key(value) == value && slices.ContainsFunc(o.builtin, func(c Choice) bool { return c.Key == value }) {
		return meant
	}
	return value
}

// Successor returns the value of an option with which new games go on after a stored one.
func (c Catalog) Successor(name, value string) string {
	o, _ := c.Find(name)
	return o.successor(value)
}

func isSize(value string) bool {
	_, _, ok := framework.ParseSize(value)
	return ok
}

// Find returns the named option.
func (c Catalog) Find(name string) (Option, bool) {
	at := slices.IndexFunc(c.Options, func(o Option) bool { return sameName(o.Name, name) })
	if at < 0 {
		return Option{}, false
	}
	return c.Options[at], true
}

// sameName takes "BoardSize" for "board-size".
func sameName(a, b string) bool {
	return a == b || strings.ReplaceAll(text.Slug(a), "-", "") == strings.ReplaceAll(text.Slug(b), "-", "")
}

// Defaults returns the first choice of every option.
func (c Catalog) Defaults() framework.Options {
	values := framework.Options{}
	for _, o := range c.Options {
		values[o.Name] = o.Choices[0].Value
	}
	return values
}

// Check refuses options that the plugin says do not go together.
func (c Catalog) Check(values framework.Options) error {
	if c.plugin.Check == nil {
		return nil
	}
	return guard.Call(func() error { return c.plugin.Check(maps.Clone(values)) })
}

// Complete checks the options of a saved game. One that the game predates gets
// its built-in default, whatever the player's file says.
func (c Catalog) Complete(saved framework.Options) (framework.Options, error) {
	values := framework.Options{}
	maps.Copy(values, saved)
	for _, o := range c.Options {
		if len(o.builtin) == 0 {
			continue
		}
		value, err := o.parse(cmp.Or(saved[o.Name], o.builtin[0].Value))
		if err != nil {
			return nil, messages.New("options.bad-saved").With("Name", o.Name).Quote("Found", saved[o.Name]).Because(err)
		}
		values[o.Name] = value
	}
	return values, c.Check(values)
}

// InOrder returns the choices as a list shows them. Sizes of a board come last, from the fewest squares
// to the most, and other choices keep the order of the file.
func (o Option) InOrder() []Choice {
	squares := func(c Choice) int {
		size, _, _ := strings.Cut(c.Value, "/")
		rows, cols, _ := framework.ParseSize(size)
		if !strings.Contains(size, "x") {
			return 0
		}
		return rows * cols
	}
	return slices.SortedStableFunc(slices.Values(o.Choices), func(a, b Choice) int { return squares(a) - squares(b) })
}
