// Package resources finds a plugin's resource folder and the files in it, in any
// letter case. It makes folders, and reads none of the files.
package resources

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridgame/framework/internal/messages"
)

// Preferences is the name of the file of options.
const Preferences = "preferences.ini"

// Script is the name of the file that holds a scripted game's rules.
const Script = "game.star"

// Tests is the name of the file that holds a game's tests.
const Tests = "test.star"

// Folder is the path of a resource folder, which need not exist yet.
type Folder string

// Find returns the folder of the named plugin: in parent, if that is given; else
// in the working directory, if it holds a preferences.ini there; else in the
// user's configuration directory.
func Find(plugin, parent string) (Folder, error) {
	if info, err := os.Stat(parent); err == nil && !info.IsDir() {
		return "", messages.New("folder.is-file").With("Dir", parent).With("Game", plugin)
	}
	if local := Folder(Folder(".").Path(plugin)); parent == "" && local.Holds(Preferences) {
		return local, nil
	}
	home, err := Home(parent)
	if err != nil {
		return "", err
	}
	return Folder(home.Path(plugin)), nil
}

// Home returns the folder that holds the games' folders: parent, if that is given, and else
// one in the user's configuration directory.
func Home(parent string) (Folder, error) {
	if parent != "" {
		return Folder(parent), nil
	}
	config, err := configDir()
	if err != nil {
		return "", messages.New("folder.none").Because(err)
	}
	return Folder(filepath.Join(config, "gridgame")), nil
}

// ForPath returns the folder of the player's files for a game that is played by its path. It lies
// apart from those of the other games, under a name that no game can have.
func ForPath(plugin, parent string) (Folder, error) {
	if _, err := Find(plugin, parent); err != nil {
		return "", err
	}
	home, err := Home(parent)
	if err != nil {
		return "", err
	}
	return Folder(home.Path("by_path/" + plugin)), nil
}

// Scripts returns the folders that hold a script, in the places and the order that Find
// looks in. Of two with one name it returns the first.
func Scripts(parent string) (folders []Folder) {
	var places []Folder
	if parent == "" {
		places = append(places, ".")
	}
	if home, err := Home(parent); err == nil {
		places = append(places, home)
	}
	for _, place := range places {
		entries, _ := os.ReadDir(string(place))
		for _, entry := range entries {
			folder := Folder(filepath.Join(string(place), entry.Name()))
			taken := slices.ContainsFunc(folders, func(f Folder) bool { return strings.EqualFold(f.Name(), entry.Name()) })
			if !taken && !entry.Type().IsRegular() && !strings.HasPrefix(entry.Name(), ".") && folder.Holds(Script) {
				folders = append(folders, folder)
			}
		}
	}
	return folders
}

// Name returns the last part of the folder's path.
func (f Folder) Name() string { return filepath.Base(string(f)) }

// Holds reports whether the folder has a file of some name.
func (f Folder) Holds(name string) bool {
	_, err := os.Stat(f.Path(name))
	return err == nil
}

// Open makes the folder an [fs.FS], as a script has no built-in copy of it but itself.
func (f Folder) Open(name string) (fs.File, error) { return os.DirFS(string(f)).Open(name) }

// Stat describes a file without opening it, which for a pipe would keep the program waiting.
func (f Folder) Stat(name string) (fs.FileInfo, error) { return fs.Stat(os.DirFS(string(f)), name) }

// Is reports whether a plugin's built-in copy is the folder itself.
func (f Folder) Is(builtin fs.FS) bool {
	own, ok := builtin.(Folder)
	return ok && own == f
}

// Path returns the path of a file or folder in f: as it is spelled there, or as
// given if there is none.
func (f Folder) Path(name string) string {
	return filepath.Join(string(f), Spelling(os.DirFS(string(f)), ".", name))
}

// PathIn names a file of some resources in a message: by its path if they are on the disk, and
// else by the fallback.
func PathIn(files fs.FS, name, fallback string) string {
	if onDisk, ok := files.(interface{ Path(string) string }); ok {
		return onDisk.Path(name)
	}
	return fallback
}

// Spelling returns the path below dir that has the given name in any letter case. The name may
// have folders before it. It prefers an exact match, and falls back on the name as given.
func Spelling(files fs.FS, dir, name string) string {
	exact := path.Join(dir, name)
	if _, err := fs.Stat(files, exact); err == nil {
		return exact
	}
	if folder, rest, nested := strings.Cut(name, "/"); nested {
		return Spelling(files, Spelling(files, dir, folder), rest)
	}
	if info, err := fs.Stat(files, dir); err != nil || !info.IsDir() {
		return exact // To open a pipe would keep the program waiting.
	}
	entries, _ := fs.ReadDir(files, dir)
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), name) {
			return path.Join(dir, entry.Name())
		}
	}
	return exact
}

// FromHome returns a path with the player's home for a leading "~/", where no shell has put it in.
func FromHome(path string) string {
	if home, err := os.UserHomeDir(); err == nil && len(path) > 1 && path[0] == '~' && os.IsPathSeparator(path[1]) {
		return filepath.Join(home, path[2:])
	}
	return path
}
