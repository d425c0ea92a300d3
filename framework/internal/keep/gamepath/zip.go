package gamepath

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/messages"
)

// These bound a zip. All are checked by its list of contents, before anything is unpacked. Package
// zip then holds each file to the size that the list gives.
const (
	// maxZip is the most bytes in a zip, and in all its files once they are unpacked.
	maxZip    = 64 << 20
	mostFiles = 5000
	mostDepth = 16
	// maxContents is the most bytes in the list of contents, which is far more than mostFiles need.
	maxContents = 4 << 20
)

// archive is the game's folder in a zip, which is held in memory. Nothing is unpacked to the disk.
type archive struct {
	*zip.Reader
	// shownAs is the path of the zip, and then that of the folder in it.
	shownAs string
}

// Path names one of the files in a message.
func (a archive) Path(name string) string {
	return filepath.Join(a.shownAs, resources.Spelling(a, ".", name))
}

func openZip(file string) (Game, error) {
	content, err := store.ReadFrom(resources.Folder(filepath.Dir(file)), filepath.Base(file), maxZip)
	if err != nil {
		return Game{}, err
	}
	reader, err := readContents(content)
	if err != nil {
		return Game{}, err
	}
	if err := checkContents(reader.File); err != nil {
		return Game{}, err
	}
	reader.File = slices.DeleteFunc(reader.File, isClutter)
	folder, err := folderIn(reader.File)
	if err != nil {
		return Game{}, err
	}
	name := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
	if folder != "." {
		name = path.Base(folder)
		reader.File = within(folder, reader.File)
	}
	return Game{Name: nameOf(name), Files: archive{reader, filepath.Join(file, folder)}}, nil
}

var errTooMany = messages.New("zip.too-many").Int("Most", mostFiles)

// rationed is a zip of which only so many more bytes may be read.
type rationed struct {
	*bytes.Reader
	// left is nil once there is no bound.
	left *int
}

func (r *rationed) ReadAt(p []byte, offset int64) (int, error) {
	if r.left != nil {
		*r.left -= len(p)
		if *r.left < 0 {
			return 0, errTooMany
		}
	}
	return r.Reader.ReadAt(p, offset)
}

// readContents reads the list of a zip's files, and gives each name in one spelling. It stops early
// at a list of a million, which would take seconds and much memory.
func readContents(content []byte) (*zip.Reader, error) {
	source := &rationed{Reader: bytes.NewReader(content), left: new(maxContents)}
	reader, err := zip.NewReader(source, source.Size())
	source.left = nil
	switch {
	case errors.Is(err, errTooMany):
		return nil, err
	case err != nil && !errors.Is(err, zip.ErrInsecurePath): // Such a path gets a message of its own.
		return nil, messages.New("zip.damaged")
	}
	for _, f := range reader.File {
		// Some programs on Windows write backslashes, and a Mac writes an accent apart from its letter.
		f.Name = norm.NFC.String(strings.ReplaceAll(f.Name, `\`, "/"))
	}
	return reader, nil
}

func checkContents(files []*zip.File) error {
	if len(files) > mostFiles {
		return errTooMany
	}
	const encrypted = 1
	var size uint64
	for _, f := range files {
		size += min(f.UncompressedSize64, maxZip+1)
		switch parts := strings.Split(strings.TrimSuffix(f.Name, "/"), "/"); {
		case path.IsAbs(f.Name) || slices.Contains(parts, "..") || strings.HasPrefix(f.Name[min(1, len(f.Name)):], ":"):
			return messages.New("zip.outside").Quote("Name", f.Name)
		case f.Mode()&fs.ModeSymlink != 0:
			return messages.New("zip.link").Quote("Name", f.Name)
		case len(parts) > mostDepth:
			return messages.New("zip.deep").Quote("Name", f.Name).Int("Most", mostDepth)
		case size > maxZip:
			return messages.New("zip.large").Int("Most", maxZip>>20)
		case f.Flags&encrypted != 0 || f.Method != zip.Store && f.Method != zip.Deflate:
			return messages.New("zip.unusual").Quote("Name", f.Name)
		}
	}
	return nil
}

// isClutter tells the entries that no game uses: those for folders, which the names of the files
// imply, those that a Mac adds, and those whose names are not UTF-8.
func isClutter(f *zip.File) bool {
	return f.FileInfo().IsDir() || !utf8.ValidString(f.Name) || slices.Contains(strings.Split(f.Name, "/"), "__MACOSX")
}

// folderIn returns the folder nearest to the top that holds a game.star.
func folderIn(files []*zip.File) (string, error) {
	for depth := range mostDepth {
		var folders []string
		for _, f := range files {
			if name := path.Clean(f.Name); isScript(path.Base(name)) && strings.Count(name, "/") == depth {
				folders = append(folders, path.Dir(name))
			}
		}
		switch {
		case len(folders) == 1:
			return folders[0], nil
		case len(folders) > 1:
			return "", messages.New("zip.several").Quote("First", folders[0]).Quote("Second", folders[1])
		}
	}
	return "", messages.New("path.no-script")
}

// within returns the files below a folder, with their names from there on.
func within(folder string, files []*zip.File) (inside []*zip.File) {
	for _, f := range files {
		if name, below := strings.CutPrefix(path.Clean(f.Name), folder+"/"); below {
			f.Name = name
			inside = append(inside, f)
		}
	}
	return inside
}
