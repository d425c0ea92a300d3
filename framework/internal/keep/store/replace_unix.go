//go:build !windows

package store

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/google/renameio/v2"
)

func replace(path string, data []byte) error {
	dir := filepath.Dir(path)
	if err := renameio.WriteFile(path, data, 0o644, renameio.WithTempDir(dir)); err != nil {
		return err
	}
	// Syncing the folder makes the new name outlast a power cut. Some file
	// systems cannot, and the file is written all the same.
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
	return nil
}

// Sweep removes the temporary files that a killed Write left beside a file. The
// caller holds the file's lock.
func Sweep(path string) {
	// A shorter number may be the date on a player's own backup.
	const randomDigits = 15
	dir, name := filepath.Split(resolved(path))
	entries, _ := os.ReadDir(filepath.Clean(dir))
	for _, entry := range entries {
		if digits, ok := strings.CutPrefix(entry.Name(), "."+name); ok && len(digits) >= randomDigits && strings.Trim(digits, "0123456789") == "" {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
