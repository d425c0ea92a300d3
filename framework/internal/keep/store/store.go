// Package store reads and writes the player's files so that a crash, a full disk or a second copy
// of the program loses nothing. It knows how a table and its values are spelt, but not what any
// file means.
//
// A line that a spreadsheet saved with semicolons is split by encoding/csv. Lines with tabs are
// split here, because the program writes them with backslashes and not with quotes. To
// encoding/csv a quote at the start of a field opens a value, so a hand-typed name such as
// "Big" Al would swallow the rest of its line, or of the file. That package also drops comments
// and damaged lines, which a table must keep when it is written again.
//
// Numbers are parsed by strconv once their separators have been respelt here. Neither strconv nor
// x/text reads a decimal comma or digits in groups of three.
package store

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/messages"
)

// MaxFile is the most bytes in any file that the program reads whole.
const MaxFile = 256 << 20

// Read returns a file's bytes, and refuses one of more than limit.
func Read(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, InFile(path, err)
	}
	defer func() { _ = file.Close() }()
	var data bytes.Buffer
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		if info.Size() > int64(limit) {
			return nil, tooLarge(path, limit)
		}
		data.Grow(int(info.Size()) + bytes.MinRead)
	}
	if _, err := data.ReadFrom(io.LimitReader(file, int64(limit)+1)); err != nil {
		return nil, InFile(path, err)
	}
	if data.Len() > limit {
		return nil, tooLarge(path, limit)
	}
	return data.Bytes(), nil
}

// ReadPlain is Read for a file that nobody named, which must not be a pipe that would keep the
// program waiting.
func ReadPlain(path string, limit int) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, InFile(path, messages.New("file.not-plain"))
	}
	return Read(path, limit)
}

// ReadFrom is ReadPlain for a file among some resources. Its error does not name the file.
func ReadFrom(files fs.FS, name string, limit int) ([]byte, error) {
	switch info, err := fs.Stat(files, name); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, messages.New("file.not-plain")
	case info.Size() > int64(limit):
		return nil, messages.New("file.too-large").Int("Most", limit>>20)
	}
	return fs.ReadFile(files, name)
}

func tooLarge(path string, limit int) error {
	return InFile(path, messages.New("file.too-large").Int("Most", limit>>20))
}

// ReadIfThere is Read for a file that may not have been made yet.
func ReadIfThere(path string) ([]byte, error) {
	data, err := Read(path, MaxFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

// Write replaces a file in one step: a reader finds the old bytes or the new,
// whenever the program is stopped. It follows a symbolic link, a dangling one too,
// and refuses a file that is read-only, not a plain file, or too large to be read again.
func Write(path string, data []byte) error {
	if len(data) > MaxFile {
		return tooLarge(path, MaxFile)
	}
	target := resolved(path)
	if info, err := os.Stat(target); err == nil {
		if !info.Mode().IsRegular() {
			return InFile(path, messages.New("file.not-plain"))
		}
		probe, err := os.OpenFile(target, os.O_WRONLY, 0)
		if err != nil {
			return InFile(path, err)
		}
		_ = probe.Close()
	} else if !errors.Is(err, fs.ErrNotExist) {
		return InFile(path, err)
	}
	return InFile(path, replace(target, data))
}

// WriteOwn is Write for a file in one of the program's own folders, which it
// makes if need be.
func WriteOwn(path string, data []byte) error {
	if err := resources.Folder(filepath.Dir(path)).Make(); err != nil {
		return InFile(path, err)
	}
	return Write(path, data)
}

// Update replaces a file with what change makes of it, while other copies of the
// program wait their turn. A missing file is empty.
func Update(ctx context.Context, path string, change func(old []byte) ([]byte, error)) error {
	return Locked(ctx, path, func() error {
		old, err := ReadIfThere(path)
		if err != nil {
			return err
		}
		data, err := change(old)
		if err != nil {
			return err
		}
		Sweep(path)
		return Write(path, data)
	})
}

// Append adds to the end of a file, and takes back a part that did not fit. The
// caller holds the file's lock.
func Append(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o644)
	if err != nil {
		return InFile(path, err)
	}
	end, err := file.Seek(0, io.SeekEnd)
	if err == nil {
		_, err = file.Write(data)
		if err != nil {
			_ = file.Truncate(end)
		}
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return InFile(path, err)
}

// InFile returns err with the file's name in front, and the line where err is a
// [framework.InputError] that has one. It returns nil for nil.
func InFile(path string, err error) error {
	if err == nil {
		return nil
	}
	if input, ok := errors.AsType[*framework.InputError](err); ok && input.Line > 0 {
		return messages.New("file.at-line").With("File", path).Because(err)
	}
	// The system's own wording may name a temporary file instead.
	if system, ok := errors.AsType[*fs.PathError](err); ok {
		err = system.Err
	} else if system, ok := errors.AsType[*os.LinkError](err); ok {
		err = system.Err
	}
	return messages.New("file.fault").With("File", path).Because(err)
}

// AtLine returns err with the file's name and the line in front.
func AtLine(path string, line int, err error) error {
	return InFile(path, messages.Refuse(line, err))
}
