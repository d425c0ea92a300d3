// Package unfinished keeps the game in progress on the disk, and finds one that an earlier run
// left. Each running copy of the program has a file of its own.
package unfinished

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/slot"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/text"
)

const folderName = "Unfinished"

// NewSlot returns a slot for the game in progress.
func NewSlot(folder resources.Folder) *slot.Slot { return slot.In(folder, folderName).New("") }

// Find returns the latest wanted game that no running copy of the program is playing,
// and the slot that now holds it. The slot is nil if there is none.
//
// Damage is reported once: a game that is cut short is stored as far as it is whole, and one
// that is past saving is set aside. With a nil report nobody would hear of that, so no file
// is changed. A file that is from a newer release, or that is not UTF-8, never is.
func Find(folder resources.Folder, report func(error), wanted func(record.Record) bool) (*slot.Slot, record.Record) {
	for _, s := range slot.In(folder, folderName).Slots() {
		if !s.Take() {
			continue
		}
		if r, usable := read(s, report); usable && wanted(r) {
			return s, r
		}
		s.Release()
	}
	return nil, record.Record{}
}

// All returns the games that can be resumed or are being played, the latest first.
func All(folder resources.Folder) (games []record.Record) {
	for _, s := range slot.In(folder, folderName).Slots() {
		if r, usable := read(s, nil); usable {
			games = append(games, r)
		}
	}
	return games
}

// read returns a slot's game or false, and deals with damage as Find says.
func read(s *slot.Slot, report func(error)) (record.Record, bool) {
	decoded, err := readText(s)
	if err != nil {
		if report != nil && !errors.Is(err, fs.ErrNotExist) {
			report(err)
		}
		return record.Record{}, false
	}
	r, cut, err := record.Salvage(decoded)
	switch {
	case report == nil:
	case errors.Is(err, store.ErrNewer):
		report(store.InFile(s.Path(), err))
	case err != nil:
		report(setAside(s.Path(), store.InFile(s.Path(), err)))
	case cut:
		report(store.InFile(s.Path(), messages.New("left.cut-short")))
		_ = s.Write(r.Encode()) // At worst the next run says so again.
	}
	return r, err == nil
}

func readText(s *slot.Slot) (string, error) {
	file, err := s.Read()
	if err != nil {
		return "", err
	}
	decoded, err := text.DecodeOwn(file)
	return decoded, store.InFile(s.Path(), err)
}

// setAside gives a damaged game a name that Find passes over, and returns what to report.
func setAside(path string, damage error) error {
	const suffix = ".damaged"
	aside := path + suffix
	if _, err := os.Lstat(aside); err == nil {
		aside = path + "." + record.NewID() + suffix
	}
	if err := os.Rename(path, aside); err != nil {
		return damage
	}
	return messages.New("left.set-aside").Because(damage).With("File", filepath.Base(aside))
}
