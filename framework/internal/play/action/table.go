package action

import (
	"slices"
	"strings"
	"unicode"

	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/text"
)

// Table is the actions of one front end, in the order that lists show them.
type Table struct {
	features Features
	all      []*Action
	// plugins is how many of them, from the first, are the plugin's.
	plugins int
}

// NewTable returns an empty table for a front end.
func NewTable(features Features) *Table { return &Table{features: features} }

// AddPlugins adds the actions of the plugin. They come before any other.
func (t *Table) AddPlugins(actions ...*Action) {
	t.all = append(t.all, actions...)
	t.plugins = len(t.all)
}

// Add adds those of the program's own actions that the front end can have. They give up each key
// and each command that the plugin uses.
func (t *Table) Add(actions ...*Action) {
	plugins := Table{all: t.all[:t.plugins]}
	for _, a := range actions {
		if !t.features.Has(a.Needs) {
			continue
		}
		if a.Label.IsZero() {
			a.Label, a.Help = messages.New("action."+string(a.ID)), messages.New("help."+string(a.ID))
		}
		a.Keys = slices.DeleteFunc(a.Keys, func(key input.Key) bool { return plugins.ForKey(key) != nil })
		// To a plugin whose button "Next" asks a question, "next mistake" is that button with its answer.
		taken, rest := plugins.match(a.Command)
		if taken != nil && (rest == "" || taken.Argument != "" && !slices.Contains(Reserved(), a.Command)) {
			a.Command = ""
		}
		t.all = append(t.all, a)
	}
}

// All returns every action.
func (t *Table) All() []*Action { return t.all }

func (t *Table) find(wanted func(*Action) bool) *Action {
	if at := slices.IndexFunc(t.all, wanted); at >= 0 {
		return t.all[at]
	}
	return nil
}

// Find returns the action with an ID, or nil.
func (t *Table) Find(id ID) *Action { return t.find(func(a *Action) bool { return a.ID == id }) }

// ForKey returns the first action that a key means just now, or nil.
func (t *Table) ForKey(key input.Key) *Action {
	return t.find(func(a *Action) bool { return a.Takes(key) })
}

// Parse returns the action of a typed line, and the rest of the line as it was typed.
// On a screen an argument may be left out, as the action can ask for it.
func (t *Table) Parse(line string) (*Action, string, error) {
	switch a, rest := t.match(line); {
	case a == nil:
		return nil, "", messages.New("command.unknown").Quote("Typed", strings.TrimSpace(line))
	case a.Argument == "" && rest != "":
		return nil, "", messages.New("command.too-much").With("Command", a.Command).Quote("Typed", rest)
	case a.Argument != "" && rest == "" && !a.Optional && !t.features.Has(Screen):
		return nil, "", messages.New("command.too-little").With("Command", a.Command).With("Argument", a.Argument)
	default:
		return a, rest, nil
	}
}

// match returns the action with the longest command that begins a line.
func (t *Table) match(line string) (found *Action, rest string) {
	for _, a := range t.all {
		if after, ok := cutWords(line, a.Command); ok && a.Command != "" && (found == nil || len(a.Command) > len(found.Command)) {
			found, rest = a, after
		}
	}
	return found, rest
}

// cutWords removes words from the front of a line, whatever their letter case,
// spacing and punctuation there.
func cutWords(line, words string) (rest string, ok bool) {
	rest = strings.TrimSpace(line)
	for word := range strings.FieldsSeq(words) {
		end := strings.IndexFunc(rest, unicode.IsSpace)
		if end < 0 {
			end = len(rest)
		}
		if text.Slug(rest[:end]) != text.Slug(word) {
			return "", false
		}
		rest = strings.TrimSpace(rest[end:])
	}
	return rest, true
}

// CommandFor returns the typed command of a button's label.
func CommandFor(label string) string {
	var words []string
	for word := range strings.FieldsSeq(label) {
		if slug := text.Slug(word); slug != "" {
			words = append(words, slug)
		}
	}
	return strings.Join(words, " ")
}

// ButtonID returns the ID of the action for one of the plugin's buttons.
func ButtonID(label string) ID { return ID("button " + CommandFor(label)) }
