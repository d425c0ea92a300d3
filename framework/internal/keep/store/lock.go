package store

import (
	"context"
	"errors"
	"io/fs"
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

// Lock is the right to write one file. The system frees it when the program ends, however it ends.
type Lock struct{ file *flock.Flock }

// ErrLocked says that another copy of the program holds a lock.
var ErrLocked = messages.New("file.locked")

// TryLock takes a file's lock, or fails at once with ErrLocked.
func TryLock(path string) (Lock, error) { return take(path, (*flock.Flock).TryLock) }

// Release frees the lock.
func (l Lock) Release() { _ = l.file.Close() }

// Remove frees the lock of a file that is gone for good, and deletes the lock's own file.
func (l Lock) Remove() {
	l.Release()
	_ = os.Remove(l.file.Path())
}

// Locked runs work while it holds a file's lock. It waits for the lock until its context ends,
// and no longer than lockPatience.
func Locked(ctx context.Context, path string, work func() error) error {
	ctx, cancel := context.WithTimeout(ctx, lockPatience)
	defer cancel()
	lock, err := take(path, func(file *flock.Flock) (bool, error) { return file.TryLockContext(ctx, lockRetry) })
	if err != nil {
		return err
	}
	defer lock.Release()
	return work()
}

// take takes the lock of a file by calling try. What is locked is a hidden file beside it, because
// the file itself is replaced on every write.
func take(path string, try func(*flock.Flock) (held bool, err error)) (Lock, error) {
	dir, name := filepath.Split(resolved(path))
	if err := resources.Folder(filepath.Clean(dir)).Make(); err != nil {
		return Lock{}, InFile(path, err)
	}
	open := func(access int) *flock.Flock {
		return flock.New(filepath.Join(dir, "."+name+".lock"), flock.SetFlag(os.O_CREATE|access), flock.SetPermissions(0o644))
	}
	// NFS gives an exclusive lock only on a file that is open for writing.
	file := open(os.O_RDWR)
	held, err := try(file)
	if _, cannotOpen := errors.AsType[*fs.PathError](err); cannotOpen {
		// The lock's file may be read-only, or another user's. A local disk locks it all the same.
		file = open(os.O_RDONLY)
		held, err = try(file)
	}
	if err == nil && !held || errors.Is(err, context.DeadlineExceeded) {
		err = ErrLocked
	}
	return Lock{file}, InFile(path, err)
}
