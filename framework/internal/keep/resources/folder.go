// Package resources finds a plugin's resource folder and the files in it, in any
// letter case. It reads none of them.
package resources

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"example.com/gridgame/framework/internal/messages"
)

// Preferences is the name of the file of options.
const Preferences = "preferences.ini"

// Folder is the path of a resource folder, which need not exist yet.
type Folder string

// Find returns the folder of the named plugin: in parent, if that is given; else
// in the working directory, if it holds a preferences.ini there; else in the
// user's configuration directory.
func Find(plugin, parent string) (Folder, error) {
	if parent != "" {
		if info, err := os.Stat(parent); err == nil && !info.IsDir() {
			return "", messages.New("folder.is-file").With("Dir", parent).With("Game", plugin)
		}
		return Folder(Folder(parent).Path(plugin)), nil
	}
	local := Folder(Folder(".").Path(plugin))
	if _, err := os.Stat(local.Path(Preferences)); err == nil {
		return local, nil
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return "", messages.New("folder.none").Because(err)
	}
	return Folder(Folder(filepath.Join(config, "gridgame")).Path(plugin)), nil
}

// Path returns the path of a file or folder in f: as it is spelled there, or as
// given if there is none.
func (f Folder) Path(name string) string {
	return filepath.Join(string(f), Spelling(os.DirFS(string(f)), ".", name))
}

// Spelling returns the path of the entry of dir that has the given name in any
// letter case. It prefers an exact match, and falls back on the name as given.
func Spelling(files fs.FS, dir, name string) string {
	exact := path.Join(dir, name)
	if _, err := fs.Stat(files, exact); err == nil {
		return exact
	}
	entries, _ := fs.ReadDir(files, dir)
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), name) {
			return path.Join(dir, entry.Name())
		}
	}
	return exact
}
