package unfinished

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/text"
)

// Find returns the latest wanted game that no running copy of the program is playing,
// and the slot that now holds it. The slot is nil if there is none.
//
// Damage is reported once: a game that is cut short is stored as far as it is whole, and one
// that is past saving is set aside. With a nil report nobody would hear of that, so no file
// is changed. A file that is from a newer release, or that is not UTF-8, never is.
func Find(folder resources.Folder, report func(error), wanted func(record.Record) bool) (*Slot, record.Record) {
	dir := folder.Path(folderName)
	for _, name := range store.LatestFirst(dir, ".txt") {
		slot := &Slot{dir: dir, path: filepath.Join(dir, name)}
		// A folder in which no lock can be made still offers its game.
		err := slot.take()
		if errors.Is(err, store.ErrLocked) {
			continue
		}
		r, usable := slot.read(report)
		if usable && wanted(r) {
			return slot, r
		}
		if !usable && slot.lock != nil {
			slot.lock.Remove()
		} else {
			slot.Release()
		}
	}
	return nil, record.Record{}
}

// IDs returns those of the games that can be resumed, or are being played.
func IDs(folder resources.Folder) (ids []string) {
	dir := folder.Path(folderName)
	for _, name := range store.LatestFirst(dir, ".txt") {
		if r, usable := (&Slot{path: filepath.Join(dir, name)}).read(nil); usable {
			ids = append(ids, r.ID)
		}
	}
	return ids
}

// read returns the slot's game or false, and deals with damage as Find says.
func (s *Slot) read(report func(error)) (record.Record, bool) {
	file, err := store.ReadPlain(s.path, store.MaxFile)
	if err != nil {
		if report != nil && !errors.Is(err, fs.ErrNotExist) {
			report(err)
		}
		return record.Record{}, false
	}
	decoded, err := text.DecodeOwn(file)
	if err != nil {
		if report != nil {
			report(store.InFile(s.path, err))
		}
		return record.Record{}, false
	}
	r, cut, err := record.Salvage(decoded)
	switch {
	case report == nil:
	case errors.Is(err, store.ErrNewer):
		report(store.InFile(s.path, err))
	case err != nil:
		report(s.setAside(store.InFile(s.path, err)))
	case cut:
		report(store.InFile(s.path, messages.New("left.cut-short")))
		_ = s.Write(r) // At worst the next run says so again.
	}
	return r, err == nil
}

// setAside gives a damaged game a name that Find passes over, and returns what to report.
func (s *Slot) setAside(damage error) error {
	const suffix = ".damaged"
	aside := s.path + suffix
	if _, err := os.Lstat(aside); err == nil {
		aside = s.path + "." + record.NewID() + suffix
	}
	if err := os.Rename(s.path, aside); err != nil {
		return damage
	}
	return messages.New("left.set-aside").Because(damage).With("File", filepath.Base(aside))
}
