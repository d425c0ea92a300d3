package options

import (
	"context"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/messages"
)

const choicesFile = "Choices.txt"

var choicesFormat = store.Format{Kind: "choices", Version: 1}

// Remembered returns the defaults with the player's remembered choices laid over
// them. A choice that no longer works costs only itself.
func (c Catalog) Remembered(folder resources.Folder) (framework.Options, []error) {
	values, path := c.Defaults(), folder.Path(choicesFile)
	file, err := store.ReadIfThere(path)
	if err != nil {
		return values, []error{err}
	}
	decoded, err := choicesFormat.Decode(file)
	if err != nil {
		return values, []error{store.InFile(path, err)}
	}
	problems := c.readChoices(path, decoded, values)
	for _, waiting := range c.ChoicesIn(folder).Pending().Slots() {
		// The run that takes these choices up reports their problems.
		file, _ := waiting.Read()
		decoded, _ := choicesFormat.Decode(file)
		c.readChoices(waiting.Path(), decoded, values)
	}
	if err := c.Check(values); err != nil {
		return c.salvage(values), append(problems, store.InFile(path, err))
	}
	return values, problems
}

// readChoices lays the choices of a file over some values.
func (c Catalog) readChoices(path, decoded string, values framework.Options) []error {
	return scan(path, decoded, func(string) error { return nil }, func(name, typed string) error {
		o, ok := c.Find(name)
		if !ok {
			return nil // Its section has left preferences.ini, and may come back.
		}
		value, err := o.Resolve(typed)
		if err != nil {
			return messages.New("options.bad-entry").With("Key", o.Name).Quote("Found", typed).Because(err)
		}
		values[o.Name] = value
		return nil
	})
}

// salvage returns the defaults with as many of the wanted values as go together.
// The earlier options come first.
func (c Catalog) salvage(wanted framework.Options) framework.Options {
	values := c.Defaults()
	for _, o := range c.Options {
		before := values[o.Name]
		values[o.Name] = wanted[o.Name]
		if c.Check(values) != nil {
			values[o.Name] = before
		}
	}
	return values
}

// Remember stores the given choices, and leaves the other remembered ones as they
// are. It stores a value's key where it has one, so that the choice follows an
// edit of preferences.ini.
func (c Catalog) Remember(ctx context.Context, folder resources.Folder, chosen framework.Options) error {
	path := folder.Path(choicesFile)
	return store.Update(ctx, path, func(old []byte) ([]byte, error) {
		decoded, err := choicesFormat.Decode(old)
		if err != nil {
			return nil, store.InFile(path, err)
		}
		var out strings.Builder
		if !choicesFormat.Names(decoded) {
			out.WriteString(choicesFormat.Header())
		}
		for line := range strings.Lines(decoded) {
			name, _, _ := readEntry(strings.TrimSpace(line))
			o, _ := c.Find(name)
			if _, replaced := chosen[o.Name]; !replaced {
				out.WriteString(strings.TrimSuffix(line, "\n") + "\n")
			}
		}
		return []byte(out.String() + c.entries(chosen)), nil
	})
}

// entry returns the line that remembers a value.
func entry(o Option, value string) string {
	key := o.Key(value)
	if strings.ContainsAny(key, "#;\"'`“‘") {
		// ini.v1 takes what is between backquotes as it is, and readEntry then
		// takes off one pair of quotes.
		key = "`\"" + key + "\"`"
	}
	return o.Name + " = " + key
}
