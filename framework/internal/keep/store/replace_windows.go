package store

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/natefinch/atomic"
)

// readerPatience is how long a replacement waits for the file's readers. It is well short
// of lockPatience, for which other writers wait meanwhile.
const readerPatience = 5 * time.Second

// replace waits for readers, because Windows replaces no file that is open: in another
// copy of the program, say, or in a virus scanner.
func replace(path string, data []byte) error {
	temp, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path))
	if err != nil {
		return err
	}
	err = fill(temp, data)
	if err == nil {
		readers := retry{passing: isInUse, patience: readerPatience, sleep: time.Sleep}
		err = readers.do(func() error { return atomic.ReplaceFile(temp.Name(), path) })
	}
	if err != nil {
		_ = os.Remove(temp.Name())
	}
	return err
}

// fill writes data through to the disk, and closes the file.
func fill(file *os.File, data []byte) error {
	_, err := file.Write(data)
	if err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return err
}

// isInUse reports whether a move may have failed because one of its files is open.
func isInUse(err error) bool {
	const sharingViolation syscall.Errno = 32
	return errors.Is(err, syscall.ERROR_ACCESS_DENIED) || errors.Is(err, sharingViolation)
}

// Sweep does nothing on Windows, where the name of a temporary file cannot be
// told from that of a player's numbered backup.
func Sweep(string) {}
