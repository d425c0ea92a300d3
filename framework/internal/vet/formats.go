package vet

import (
	"bytes"
	"errors"
	"fmt"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/text"
)

func (t *trial) checkFormats() error {
	unstarted := layoutOf(t.game).DealsAround != nil && t.setup.FirstSquare == nil
	for i, format := range t.plugin.BoardFormats {
		if format.Read == nil && format.ReadWith == nil || format.Write == nil {
			continue // Description has reported it.
		}
		switch file, err := format.Write(t.game); {
		case err == nil:
			if err := t.checkFile(format, file); err != nil {
				return fmt.Errorf("its board is exported as %s in a %s file, %w", text.Quote(string(file)), format.Extension, err)
			}
		case i == 0 && !unstarted: // Only the first format must hold any board, once there is one.
			return fmt.Errorf("the board cannot be exported as a %s file: %w", format.Extension, guard.WithTrace(err))
		}
	}
	return t.seen.expect(t.game, "writing its board changed the game")
}

// checkFile holds that a played game's file is also the file of that game unplayed, and of the board
// that is loaded from it. Its fault reads on from the words "in a file".
func (t *trial) checkFile(format framework.BoardFormat, file []byte) error {
	if err := t.checkWrites(format, t.setup, file); err != nil {
		return fmt.Errorf("but before any move %w", err)
	}
	levels, err := guard.SplitLevels(format, file)
	switch {
	case err != nil:
		return fmt.Errorf("which cannot be split into levels: %w", guard.WithTrace(err))
	case len(levels) > 1:
		return fmt.Errorf("which splits into %d levels: want one", len(levels))
	}
	// The level's line is left out, as it would be taken for one in the author's own file.
	board, err := guard.ReadLevel(format, framework.Level{Text: levels[0].Text}, t.setup.Options)
	switch {
	case err != nil:
		return fmt.Errorf("which cannot be loaded again: %w", guard.WithTrace(err))
	case board == "":
		return errors.New("which loads as an empty board: want the board's text returned")
	}
	if err := t.checkWrites(format, framework.Setup{Options: t.setup.Options, Board: board}, file); err != nil {
		return fmt.Errorf("but once that is loaded %w", err)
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
		return fmt.Errorf("it cannot be exported: %w", guard.WithTrace(err))
	}
	if !bytes.Equal(got, want) {
		return fmt.Errorf("it is exported as %s: want the same file, with the board as it was dealt", text.Quote(string(got)))
	}
	return nil
}
