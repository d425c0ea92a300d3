package pictures

import (
	"errors"
	"image"
	"io/fs"
	"path/filepath"

	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/messages"
)

// source is the file of a picture.
type source struct {
	root
	name string
	// side is that of the square whose area the picture is shrunk to.
	side int
}

// pixels reads no more than the header. It returns 0 for a file that is no bitmap.
func (s source) pixels() (int, error) {
	if err := s.check(); err != nil {
		return 0, err
	}
	file, err := s.files.Open(s.name)
	if err != nil {
		return 0, err
	}
	defer func() { _ = file.Close() }()
	header, _, err := readHeader(file)
	if errors.Is(err, image.ErrFormat) {
		return 0, nil
	}
	return header.Width * header.Height, err
}

func (s source) open(cache Cache) (Picture, error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	file, err := fs.ReadFile(s.files, s.name)
	if err != nil {
		return nil, err
	}
	return cache.decode(file, s.side)
}

// check refuses what would take too long to read, or for ever.
func (s source) check() error {
	info, err := fs.Stat(s.files, s.name)
	switch {
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return messages.New("file.not-plain")
	case info.Size() > maxBytes:
		return messages.New("file.too-large").Int("Most", maxBytes>>20)
	}
	return nil
}

func (s source) leftOut(cause error) error {
	return messages.New("picture.left-out").Because(store.InFile(filepath.Join(s.shownAs, s.name), cause))
}
