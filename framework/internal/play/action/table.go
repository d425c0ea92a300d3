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
type Table []*Action

// NewTable returns a plugin's actions, and then those of the program's own that a front
// end has. The program's give up each key and command that the plugin uses.
func NewTable(front FrontEnd, plugins, own []*Action) Table {
	table := Table(slices.Clone(plugins))
	for _, a := range own {
		if _, absent := a.Absent[front]; absent {
			continue
		}
		a.Keys = slices.DeleteFunc(a.Keys, func(key input.Key) bool { return Table(plugins).ForKey(key, Always) != nil })
		// "next mistake" was an answer to a button "Next" before it was the program's.
		taken, rest := Table(plugins).match(a.Command)
		if taken != nil && (rest == "" || taken.Argument != "" && !slices.Contains(Reserved(), a.Command)) {
			a.Command = ""
		}
		table = append(table, a)
	}
	return table
}

func (t Table) find(wanted func(*Action) bool) *Action {
	if at := slices.IndexFunc(t, wanted); at >= 0 {
		return t[at]
	}
	return nil
}

// Find returns the action with an ID, or nil.
func (t Table) Find(id ID) *Action { return t.find(func(a *Action) bool { return a.ID == id }) }

// ForKey returns the action that a key means in a mode, or nil.
func (t Table) ForKey(key input.Key, mode Mode) *Action {
	return t.find(func(a *Action) bool { return a.Takes(key, mode) })
}

// Parse returns the action of a typed line, and the rest of the line as it was typed.
// Where the action can ask for its argument, that may be left out.
func (t Table) Parse(line string, canAsk bool) (*Action, string, error) {
	switch a, rest := t.match(line); {
	case a == nil:
		return nil, "", messages.New("command.unknown").Quote("Typed", strings.TrimSpace(line))
	case a.Argument == "" && rest != "":
		return nil, "", messages.New("command.too-much").With("Command", a.Command).Quote("Typed", rest)
	case a.Argument != "" && rest == "" && !a.Optional && !canAsk:
		return nil, "", messages.New("command.too-little").With("Command", a.Command).With("Argument", a.Argument)
	default:
		return a, rest, nil
	}
}

// match returns the action with the longest command that begins a line.
func (t Table) match(line string) (found *Action, rest string) {
	for _, a := range t {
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
