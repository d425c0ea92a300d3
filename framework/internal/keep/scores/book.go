package scores

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/text"
)

// ErrSaved refuses a game that is among the scores already.
var ErrSaved = messages.New("score.already-saved")

// Book is the scores of one plugin.
type Book struct {
	Folder  resources.Folder
	Catalog options.Catalog
	Plugin  framework.Plugin
}

// BookOf returns a plugin's scores.
func BookOf(p framework.Plugin, folder resources.Folder, catalog options.Catalog) Book {
	return Book{Folder: folder, Catalog: catalog, Plugin: p}
}

// table returns the format of the scores file, with a column for each metric that is kept.
func (b Book) table() store.Table {
	t := table
	for _, m := range b.Metrics() {
		t.Optional = append(slices.Clip(t.Optional), m.Name)
	}
	return t
}

// Path returns where the scores are kept.
func (b Book) Path() string { return absolute(b.Folder.Path("HighScores.txt")) }

// absolute returns a path that a player can find from any folder.
func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}

// ReplayPath returns where a score's replay is kept.
func (b Book) ReplayPath(s Score) string { return filepath.Join(b.Folder.Path("Replays"), s.ID+".txt") }

// Load returns the saved scores. It fails only if it can read none of the file.
func (b Book) Load() (List, error) {
	path := b.Path()
	decoded, err := table.Read(path)
	if err != nil {
		return List{}, err
	}
	// A file of blank lines must not reserve room for a score on each.
	const shortestRow = 50
	list := List{book: b, Scores: make([]Score, 0, min(strings.Count(decoded, "\n"), len(decoded)/shortestRow))}
	canonical := map[options.Setting]options.Setting{}
	list.Damage = b.table().Scan(path, decoded, func(fields []string) error {
		s, err := parse(fields)
		if err != nil {
			return err
		}
		setting, known := canonical[s.Setting]
		if !known {
			setting = b.Catalog.Canonical(s.Setting)
			canonical[s.Setting] = setting
		}
		s.Setting = setting
		list.Scores = append(list.Scores, s)
		return nil
	})
	b.recallRules(list.Scores)
	return list, nil
}

// Add saves a score with its replay. Once it returns nil, both are on the disk.
// It keeps every other line of the file, damaged or not.
func (b Book) Add(ctx context.Context, s Score, replay record.Record) error {
	return b.add(ctx, s, replay, func(Score) bool { return false })
}

// Improve is Add for a game whose score may be in the book already. A better one replaces that.
func (b Book) Improve(ctx context.Context, s Score, replay record.Record) error {
	return b.add(ctx, s, replay, func(saved Score) bool { return b.Beats(s, saved) })
}

func (b Book) add(ctx context.Context, s Score, replay record.Record, replaces func(saved Score) bool) error {
	if err := CheckName(s.Name); err != nil {
		return err
	}
	path := b.Path()
	return store.Update(ctx, path, func(old []byte) ([]byte, error) {
		decoded, err := table.Decode(old)
		if err != nil {
			return nil, b.keepAside(s, replay, store.InFile(path, err))
		}
		if saved, line, found := b.find(decoded, s.ID); found {
			if !replaces(saved) {
				return nil, ErrSaved
			}
			decoded = strings.Replace(decoded, line, "", 1)
		}
		// The replay goes first, so that no score is ever without one.
		fields := append(s.fields(), s.Figures.fields(len(b.Metrics()))...)
		return []byte(b.table().Add(decoded, fields...)), store.WriteOwn(b.ReplayPath(s), replay.Encode())
	})
}

// keepAside writes the game of a score that the file cannot take, so that the score can be saved
// once the file is mended. It returns the file's refusal, and adds where the game is.
func (b Book) keepAside(s Score, replay record.Record, refusal error) error {
	replay.Scored = record.Ending{}
	path := absolute(b.ReplayPath(s))
	if err := store.WriteOwn(path, replay.Encode()); err != nil {
		return refusal
	}
	return messages.New("score.kept-aside").Because(refusal).With("File", text.Printable(path))
}

// find returns the score with an ID and its line, however an editor has spelled that since.
func (b Book) find(decoded, id string) (saved Score, line string, found bool) {
	if !strings.Contains(decoded, id) && !strings.Contains(decoded, strings.ToUpper(id)) {
		return saved, "", false
	}
	table.Scan("", decoded, func(fields []string) error {
		s, err := parse(fields)
		if err == nil && s.ID == id {
			saved, found = s, true
		}
		return err
	})
	for line := range strings.Lines(decoded) {
		if found && strings.Contains(strings.ToLower(line), id) {
			return saved, line, true
		}
	}
	return saved, "", false
}
