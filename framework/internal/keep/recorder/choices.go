package recorder

import (
	"context"
	"maps"
	"sync"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/messages"
)

// choices remembers what the player chooses in Preferences.
type choices struct {
	writer
	wishes  sync.Mutex
	pending framework.Options
}

func newChoices(catalog options.Catalog, folder resources.Folder, changed func()) *choices {
	c := &choices{pending: framework.Options{}}
	c.writer = writer{changed: changed, write: func(ctx context.Context) error {
		c.wishes.Lock()
		chosen := maps.Clone(c.pending)
		c.wishes.Unlock()
		if err := catalog.Remember(ctx, folder, chosen); err != nil {
			return messages.New("unsaved.choices").Because(err)
		}
		c.wishes.Lock()
		defer c.wishes.Unlock()
		maps.DeleteFunc(c.pending, func(name, value string) bool { return chosen[name] == value })
		return nil
	}}
	return c
}

func (c *choices) remember(chosen framework.Options) {
	c.wishes.Lock()
	maps.Copy(c.pending, chosen)
	c.wishes.Unlock()
	c.request()
}
