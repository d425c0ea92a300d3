package session

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/text"
)

// maxBoardFile is the most bytes in a board file.
const maxBoardFile = 16 << 20

// Record returns the game as it would be saved.
func (s *Session) Record() record.Record {
	return record.Record{
		Plugin: s.config.Plugin.Name, ID: s.id, Setup: s.Setup(), Standing: s.standing,
		Scored: s.scored, Clock: s.Elapsed(), Log: s.timeline.Log(),
	}
}

// SaveGame writes the game to a file. It replaces only an empty file, or a saved
// game that this release can read.
func (s *Session) SaveGame(path string) error {
	if s.Empty() {
		return errEmpty
	}
	err := replaceOwn(path, s.Record().Encode(), func(old []byte) error {
		decoded := text.Decode(old)
		if !record.Format.Names(decoded) {
			return errors.New("it is not a saved game, and would be lost: choose another name")
		}
		return record.Format.Check(decoded)
	})
	if err != nil {
		return fmt.Errorf("the game was not saved: %w", err)
	}
	s.noted = false
	return nil
}

// Export writes the board to a file, in the format that its name asks for. That
// shows the whole board, so it marks a game in progress as aided.
func (s *Session) Export(path string) error {
	format, ok := s.formatFor(path)
	switch {
	case !ok:
		return fmt.Errorf("%s has no board files", s.config.Plugin.Name)
	case s.Empty():
		return errEmpty
	}
	file, err := writeBoard(format, s.timeline.Game())
	if err == nil {
		err = replaceOwn(path, file, func(old []byte) error {
			if _, err := readBoard(format, old); err != nil {
				return errors.New("it is not a board, and would be lost: choose another name")
			}
			return nil
		})
	}
	if err != nil {
		return fmt.Errorf("the board was not exported: %w", err)
	}
	s.aid()
	s.front.Changed()
	return nil
}

// replaceOwn writes a file, unless it holds something that replaceable refuses.
func replaceOwn(path string, data []byte, replaceable func(old []byte) error) error {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		old, err := store.Read(path, store.MaxFile)
		if err != nil {
			return err
		}
		if err := replaceable(old); err != nil {
			return store.InFile(path, err)
		}
	}
	return store.Write(path, data)
}

// Open replaces the game with a saved game or a board from a file.
func (s *Session) Open(path string) {
	r, err := s.read(path)
	if err != nil {
		s.front.Refuse(err)
		return
	}
	s.leave(func() { s.restore(r, path) })
}

func (s *Session) read(path string) (record.Record, error) {
	file, err := store.Read(path, store.MaxFile)
	if err != nil {
		return record.Record{}, err
	}
	format, hasBoards := s.formatFor(path)
	if decoded := text.Decode(file); record.Format.Names(decoded) || !hasBoards {
		r, err := record.Decode(decoded)
		return r, store.InFile(path, err)
	}
	board, err := readBoard(format, file)
	// A binary board under another name is still known by its content.
	for _, other := range s.config.Plugin.BoardFormats {
		if err != nil && other.Binary {
			if found, otherErr := readBoard(other, file); otherErr == nil {
				board, err = found, nil
			}
		}
	}
	setup := framework.Setup{Options: s.Options(), Board: board}
	return record.Record{Plugin: s.config.Plugin.Name, ID: record.NewID(), Setup: setup}, store.InFile(path, err)
}

// restore makes a record the game in progress. An error names the record's origin.
func (s *Session) restore(r record.Record, origin string) {
	setup, err := s.setupOf(r)
	if err != nil {
		s.front.Refuse(store.InFile(origin, err))
		return
	}
	s.deal(setup, r.Log, func(d dealt, err error) {
		if input, ok := errors.AsType[*framework.InputError](err); ok && input.Line > 0 {
			// The plugin counts the lines of the board, not those of the file.
			err = fmt.Errorf("board line %d: %s", input.Line, input.Reason)
		}
		if err != nil {
			s.front.Refuse(store.InFile(origin, err))
			return
		}
		s.takeOver(r)
		s.followOptions(setup.Options)
		s.install(d, r)
		s.refreshViews()
		if s.CanSaveScore() == nil {
			s.front.OfferScore()
		}
	})
}

// setupOf returns the setup of a record, once it is sure that the plugin can take
// it.
func (s *Session) setupOf(r record.Record) (setup framework.Setup, err error) {
	p, setup := s.config.Plugin, r.Setup
	switch {
	case !strings.EqualFold(r.Plugin, p.Name):
		return setup, fmt.Errorf("it is a game of %s: want one of %s", text.Printable(text.Short(r.Plugin)), p.Name)
	case setup.Board != "" && len(p.BoardFormats) == 0:
		return setup, fmt.Errorf("it holds a board: want a game number, as %s has no board files", p.Name)
	case setup.Board == "" && (setup.Number < 1 || setup.Number > p.LastBoard()):
		return setup, fmt.Errorf("its game number is %d: want one from 1 to %d", setup.Number, p.LastBoard())
	}
	setup.Options, err = s.config.Catalog.Complete(setup.Options)
	return setup, err
}

// formatFor returns the board format with a file's extension, or else the first.
func (s *Session) formatFor(path string) (framework.BoardFormat, bool) {
	formats := s.config.Plugin.BoardFormats
	if len(formats) == 0 {
		return framework.BoardFormat{}, false
	}
	for _, format := range formats {
		if strings.EqualFold(format.Extension, filepath.Ext(path)) {
			return format, true
		}
	}
	return formats[0], true
}

func readBoard(format framework.BoardFormat, file []byte) (string, error) {
	if len(file) > maxBoardFile {
		return "", fmt.Errorf("the file is too large: want a board of at most %d MB", maxBoardFile>>20)
	}
	if !format.Binary {
		file = []byte(text.Decode(file))
	}
	return guard.Get(func() (string, error) { return format.Read(file) })
}
