package vet

import (
	"bytes"
	"errors"
	"fmt"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/guard"
)

func (t *trial) checkFormats() error {
	unstarted := layoutOf(t.game).DealsAround != nil && t.setup.FirstSquare == nil
	for i, format := range t.plugin.BoardFormats {
		if format.Read == nil && format.ReadWith == nil || format.Write == nil {
			continue // Description has reported it.
		}
		file, err := format.Write(t.game)
		if err == nil {
			err = t.checkFile(format, file)
		} else if i > 0 || unstarted {
			continue // Only the first format must hold any board, once there is one.
		}
		if err != nil {
			return fmt.Errorf("board format %q: %w", format.Extension, err)
		}
	}
	return t.seen.expect(t.game, "writing its board changed the game")
}

// checkFile holds that a played game's file is also the file of that game
// unplayed, and of the board that is loaded from it.
func (t *trial) checkFile(format framework.BoardFormat, file []byte) error {
	if err := t.checkWrites(format, t.setup, file); err != nil {
		return fmt.Errorf("before any move: %w", err)
	}
	levels, err := guard.SplitLevels(format, file)
	switch {
	case err != nil:
		return fmt.Errorf("its Split refuses what its Write gave: %w", err)
	case len(levels) > 1:
		return fmt.Errorf("its Split finds %d levels in what its Write gave: want one", len(levels))
	}
	board, err := guard.ReadLevel(format, levels[0], t.setup.Options)
	switch {
	case err != nil:
		return fmt.Errorf("its Read refuses what its Write gave: %w", err)
	case board == "":
		return errors.New("its Read gave an empty board")
	}
	if err := t.checkWrites(format, framework.Setup{Options: t.setup.Options, Board: board}, file); err != nil {
		return fmt.Errorf("read back: %w", err)
	}
	return nil
}

func (t *trial) checkWrites(format framework.BoardFormat, setup framework.Setup, want []byte) error {
	g, err := t.deal(setup)
	if err != nil {
		return err
	}
	got, err := format.Write(g)
	if err != nil {
		return err
	}
	if !bytes.Equal(got, want) {
		return fmt.Errorf("its Write gives %.60q, want %.60q", got, want)
	}
	return nil
}
