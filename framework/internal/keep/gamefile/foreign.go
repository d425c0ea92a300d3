package gamefile

import (
	"context"
	"path/filepath"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/play/timeline"
)

// File is what a file that the player names holds.
type File struct {
	record.Record
	// Foreign is nil but for a game that another program recorded.
	Foreign *framework.Recording
	// Pack is nil but for a file of several levels, which has no record.
	Pack *Pack
}

// readForeign returns a File with no Foreign for what is no recording.
func readForeign(p framework.Plugin, path string, file []byte) (File, error) {
	if p.ReadRecording == nil {
		return File{}, nil
	}
	made, err := guard.Get(func() (*framework.Recording, error) { return p.ReadRecording(filepath.Base(path), file) })
	if made == nil || err != nil {
		return File{}, err
	}
	r := record.Record{
		Plugin: p.Name, Revision: p.Revision, ID: record.NewID(), Setup: framework.Setup{Options: made.Options, Board: made.Board},
		Standing: record.Aided, Borrowed: true, Clock: made.Took, Clicks: made.Clicks, Log: make([]move.Entry, len(made.Moves)),
	}
	verbs := move.GrammarOf(p)
	for i, m := range made.Moves {
		r.Log[i] = verbs.Entry(m.Move, m.At)
	}
	return File{Record: r, Foreign: made}, nil
}

// Replay returns a record's game with all its moves played. Later panics of the game go to notice.
func Replay(ctx context.Context, p framework.Plugin, catalog options.Catalog, r record.Record, notice func(error)) (*timeline.Timeline, error) {
	setup, err := SetupOf(p, catalog, r)
	if err != nil {
		return nil, err
	}
	t, err := timeline.Deal(ctx, p, setup, r.Log, notice)
	if err != nil {
		return nil, err
	}
	return t, Fits(p, r, t)
}
