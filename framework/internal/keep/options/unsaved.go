package options

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/slot"
)

// Choices holds what the player has chosen until it is written. Any goroutine may use it.
type Choices struct {
	catalog Catalog
	folder  resources.Folder

	mutex   sync.Mutex
	unsaved framework.Options
}

// ChoicesIn returns the choices that are to be remembered in a folder.
func (c Catalog) ChoicesIn(folder resources.Folder) *Choices {
	return &Choices{catalog: c, folder: folder, unsaved: framework.Options{}}
}

// Pending returns where choices wait while their file cannot be written.
func (c *Choices) Pending() slot.Pending { return slot.PendingIn(c.folder, "choices") }

// Add notes some choices.
func (c *Choices) Add(chosen framework.Options) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	maps.Copy(c.unsaved, chosen)
}

func (c *Choices) copy() framework.Options {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return maps.Clone(c.unsaved)
}

// Flush writes the choices. It waits for the file's lock until its context ends.
func (c *Choices) Flush(ctx context.Context) error {
	chosen := c.copy()
	if err := c.catalog.Remember(ctx, c.folder, chosen); err != nil {
		return err
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	maps.DeleteFunc(c.unsaved, func(name, value string) bool { return chosen[name] == value })
	return nil
}

// Unsaved returns the choices that have yet to be written, as a file of their own.
func (c *Choices) Unsaved() string { return choicesFormat.Header() + c.catalog.entries(c.copy()) }

// Adopt takes over the choices that Unsaved returned in another run.
func (c *Choices) Adopt(unsaved string) error {
	if err := choicesFormat.Check(unsaved); err != nil {
		return err
	}
	chosen := framework.Options{}
	problems := c.catalog.readChoices("", unsaved, chosen)
	c.Add(chosen)
	return errors.Join(problems...)
}

// entries returns the lines that remember some choices.
func (c Catalog) entries(chosen framework.Options) (lines string) {
	for _, name := range slices.Sorted(maps.Keys(chosen)) {
		if o, known := c.Find(name); known {
			lines += entry(o, chosen[name]) + "\n"
		}
	}
	return lines
}
