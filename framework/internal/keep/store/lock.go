package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/messages"
)

const (
	lockPatience = 20 * time.Second
	lockRetry    = 2 * time.Millisecond
)

// Lock is the right to write one file. The system frees it when the program
// ends, however it ends.
type Lock struct{ file *flock.Flock }

// newLock prepares the lock of a file. It is a hidden file beside it, because
// the file itself is replaced on every write.
func newLock(path string) (Lock, error) {
	dir, name := filepath.Split(resolved(path))
	if err := resources.Folder(filepath.Clean(dir)).Make(); err != nil {
		return Lock{}, InFile(path, err)
	}
	return Lock{flock.New(filepath.Join(dir, "."+name+".lock"), flock.SetPermissions(0o644))}, nil
}

// ErrLocked says that another copy of the program holds a lock.
var ErrLocked = messages.New("file.locked")

// TryLock takes a file's lock, or fails at once with ErrLocked.
func TryLock(path string) (Lock, error) {
	lock, err := newLock(path)
	if err != nil {
		return Lock{}, err
	}
	held, err := lock.file.TryLock()
	if err == nil && !held {
		err = ErrLocked
	}
	return lock, InFile(path, err)
}

// Release frees the lock.
func (l Lock) Release() { _ = l.file.Close() }

// Remove frees the lock of a file that is gone for good, and tidies it away.
func (l Lock) Remove() {
	l.Release()
	_ = os.Remove(l.file.Path())
}

// Locked runs work while it holds a file's lock. It waits for that until its context
// ends, or for lockPatience.
func Locked(ctx context.Context, path string, work func() error) error {
	lock, err := newLock(path)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, lockPatience)
	defer cancel()
	if _, err := lock.file.TryLockContext(ctx, lockRetry); errors.Is(err, context.DeadlineExceeded) {
		return InFile(path, ErrLocked)
	} else if err != nil {
		return InFile(path, err)
	}
	defer lock.Release()
	return work()
}
