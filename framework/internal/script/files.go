package script

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/text"
)

// These bound the files of one game. Code takes far more memory than its text, so there is less of it.
const (
	maxScript  = 1 << 20
	maxScripts = 2 << 20
	maxFiles   = 16 << 20
	mostFiles  = 1000
)

var (
	errOutside = errors.New("it lies outside the game's folder: want a file inside it, and no link that leads out")
	errMissing = errors.New("the game's folder has no such file")
	errTooLate = errors.New(`a name that is worked out can be read only while the script loads: want it read into a global, as in TEXT = read(name)`)
)

// files are those that a script has loaded or read from its folder.
type files struct {
	from Source
	// known holds each by its name in lower case, and bytes is their size together.
	known map[string]file
	bytes int
	// sealed is true once the script has loaded. No file is added then, so the digest holds for
	// every game, and any goroutine may ask for a file.
	sealed bool
}

// file is a text, or why there is none.
type file struct {
	// path names it in messages.
	path, text string
	err        error
}

// first reads the file that a script begins with. The player has chosen it, so it may be a link.
func (f *files) first(name string) file {
	f.from.noteReading(name)
	first := f.decode(f.from.Files, name, maxScript)
	first.err = store.InFile(first.path, first.err)
	return first
}

// get returns the file with a name as the script gave it.
func (f *files) get(given string) file {
	if len(given) > longestLabel {
		return file{err: errMissing}
	}
	name := path.Clean(strings.ReplaceAll(given, `\`, "/"))
	found, known := f.known[strings.ToLower(name)]
	switch {
	case known:
		return found
	case !fs.ValidPath(name) || !filepath.IsLocal(name) || strings.Contains(name, ":"):
		return file{err: errOutside}
	case f.sealed:
		return file{err: errTooLate}
	case len(f.known) == mostFiles:
		return file{err: fmt.Errorf("the game has too many files: want at most %d", mostFiles)}
	}
	f.from.noteReading(name)
	found = f.readInside(name)
	f.bytes += len(found.text)
	f.known[strings.ToLower(name)] = found
	return found
}

// readInside reads a file, and follows no link that leads out of the folder.
func (f *files) readInside(name string) file {
	inside := f.from.Files
	folder, onDisk := inside.(resources.Folder)
	if onDisk {
		root, err := os.OpenRoot(string(folder))
		if err != nil {
			return file{err: err}
		}
		defer func() { _ = root.Close() }()
		inside = root.FS()
	}
	found := f.decode(inside, name, maxFiles)
	refusal, refused := errors.AsType[*fs.PathError](found.err)
	_, bySystem := errors.AsType[syscall.Errno](found.err)
	switch {
	case errors.Is(found.err, fs.ErrNotExist):
		found.err = resources.Suggest(errMissing, inside, name)
	case refused && (bySystem || !onDisk):
		found.err = refusal.Err
	case refused: // Package os does not export its error for a link that leads out.
		found.err = errOutside
	case f.bytes+len(found.text) > maxFiles:
		found.text, found.err = "", fmt.Errorf("the game's files are too large: want at most %d MB together", maxFiles>>20)
	}
	return found
}

func (f *files) decode(from fs.FS, name string, limit int) file {
	name = resources.Spelling(from, ".", name)
	content, err := store.ReadFrom(from, name, limit)
	found := file{path: f.from.pathOf(name), err: err}
	if err == nil {
		found.text, found.err = text.Decode(content)
	}
	return found
}

// digest names the rules of a script, from its own text and that of its files.
//
// Frozen: saved games and scores hold it. That of a script with no other file is the digest of its text.
func (f *files) digest(source string) string {
	var all strings.Builder
	all.WriteString(source)
	for _, name := range slices.Sorted(maps.Keys(f.known)) {
		fmt.Fprintf(&all, "\x00%s\x00%d\x00%s", name, len(f.known[name].text), f.known[name].text)
	}
	return record.Digest([]byte(all.String()))
}
