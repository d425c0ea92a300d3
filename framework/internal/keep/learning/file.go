package learning

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/messages"
)

var table = store.Table{
	Format:  store.Format{Kind: "learning", Version: 1},
	Columns: []string{"Kind", "Name", "Right", "Missed", "Seconds", "Due"},
}

const never = "none"

func (e Entry) row() string {
	due := never
	if !e.Due.IsZero() {
		due = e.Due.Format(time.RFC3339)
	}
	return table.Row(string(e.Kind), e.Name, strconv.Itoa(e.Right), strconv.Itoa(e.Missed), store.Seconds(e.Took), due)
}

func parse(fields []string) (e Entry, _ error) {
	var errs [5]error
	e.Key = Key{Kind(strings.ToLower(fields[0])), strings.ToLower(fields[1])}
	e.Right, errs[0] = store.ParseCount(messages.New("stored.count"), fields[2])
	e.Missed, errs[1] = store.ParseCount(messages.New("stored.count"), fields[3])
	e.Took, errs[2] = store.ParseSeconds(fields[4])
	if !strings.EqualFold(fields[5], never) {
		e.Due, errs[3] = store.ParseDate(fields[5])
	}
	if e.Kind == Mistake {
		e.Name, errs[4] = record.ParseID(e.Name)
	}
	return e, cmp.Or(errs[:]...)
}

// Flush writes the pending changes. It keeps every other line of the file, damaged or not.
func (b *Book) Flush(ctx context.Context) error {
	b.mutex.Lock()
	pending := b.pending
	b.mutex.Unlock()
	err := store.Update(ctx, b.path(), func(old []byte) ([]byte, error) {
		decoded, err := table.Decode(old)
		if err != nil {
			return nil, store.InFile(b.path(), err)
		}
		// The saved games are written first, so that no mistake is ever listed without its game.
		for _, c := range pending {
			if c.Game == "" {
				continue
			}
			if err := store.WriteOwn(b.gamePath(c.Name), []byte(c.Game)); err != nil {
				return nil, err
			}
		}
		return []byte(changed(decoded, pending)), nil
	})
	if err == nil {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		b.pending = b.pending[len(pending):]
	}
	return err
}

func changed(decoded string, changes []change) string {
	if !table.Names(decoded) {
		decoded = table.Head() + decoded
	}
	lines := slices.Collect(strings.Lines(strings.TrimSuffix(decoded, "\n") + "\n"))
	entries, places := map[Key]*Entry{}, map[Key]int{}
	for i, line := range lines {
		table.Scan("", line, func(fields []string) error {
			e, err := parse(fields)
			if err == nil {
				entries[e.Key], places[e.Key] = &e, i
			}
			return err
		})
	}
	for _, c := range changes {
		if entries[c.Key] == nil {
			entries[c.Key], places[c.Key], lines = &Entry{Key: c.Key}, len(lines), append(lines, "")
		}
		c.apply(entries[c.Key])
		lines[places[c.Key]] = entries[c.Key].row()
	}
	return strings.Join(lines, "")
}
