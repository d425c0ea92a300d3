package resources

import (
	"io/fs"
	"os"
	"path/filepath"
)

// configDir returns the user's configuration directory. A relative XDG_CONFIG_HOME is
// ignored, as its specification says; Go refuses it.
func configDir() (string, error) {
	dir, err := os.UserConfigDir()
	if err == nil || os.Getenv("XDG_CONFIG_HOME") == "" {
		return dir, err
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", err
	}
	return filepath.Join(home, ".config"), nil
}

// Make makes the folder and those above it, where they are missing. In the user's
// configuration directory they are private. Elsewhere players may mean to share them.
func (f Folder) Make() error {
	mode := fs.FileMode(0o755)
	if config, err := configDir(); err == nil && f.within(config) {
		mode = 0o700
	}
	return os.MkdirAll(string(f), mode)
}

func (f Folder) within(dir string) bool {
	absolute, err := filepath.Abs(string(f))
	if err != nil {
		return false
	}
	below, err := filepath.Rel(dir, absolute)
	return err == nil && filepath.IsLocal(below)
}
