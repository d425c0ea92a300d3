package store

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"

	"example.com/gridgame/framework/internal/testgame"
)

// NFS refuses an exclusive lock on a file that is open only for reading.
func TestALockIsTakenOnAFileThatIsOpenForWriting(t *testing.T) {
	lock, err := TryLock(filepath.Join(t.TempDir(), "file"))
	testgame.Must(t, err)
	defer lock.Release()
	locked, err := lock.file.Stat()
	testgame.Must(t, err)
	descriptors, _ := filepath.Glob("/proc/self/fd/*")
	for _, descriptor := range descriptors {
		target, _ := os.Stat(descriptor)
		// The link of a descriptor has the permissions with which its file was opened.
		if link, err := os.Lstat(descriptor); err == nil && os.SameFile(target, locked) && link.Mode()&0o200 != 0 {
			return
		}
	}
	t.Error("the lock's file is not open for writing")
}

func TestALockWorksInAReadOnlyFolder(t *testing.T) {
	dir := t.TempDir()
	testgame.Must(t, os.Chmod(testgame.WriteFile(t, dir, ".file.lock", ""), 0o444))
	testgame.Must(t, os.Chmod(filepath.Dir(dir), 0o755))
	testgame.Must(t, os.Chmod(dir, 0o555))
	t.Cleanup(func() { _ = os.Chmod(dir, 0o755) })
	// Nothing is read-only to root, so this thread opens files as another user.
	const nobody = 65534
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	_, _, _ = syscall.RawSyscall(syscall.SYS_SETFSUID, nobody, 0, 0)
	defer func() { _, _, _ = syscall.RawSyscall(syscall.SYS_SETFSUID, uintptr(os.Geteuid()), 0, 0) }()

	lock, err := TryLock(filepath.Join(dir, "file"))
	testgame.Must(t, err)
	defer lock.Release()
	if _, err := TryLock(filepath.Join(dir, "file")); !errors.Is(err, ErrLocked) {
		t.Errorf("a second lock gives %v", err)
	}
	if _, err := TryLock(filepath.Join(dir, "other")); !errors.Is(err, os.ErrPermission) {
		t.Errorf("a lock that has no file yet gives %v", err)
	}
}
