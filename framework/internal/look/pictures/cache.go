package pictures

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"

	"example.com/gridgame/framework/internal/keep/store"
)

// Cache is a folder of shrunken copies of huge pictures, each named for the content of its
// original. It only saves time, so any trouble with it is passed over. The zero Cache keeps nothing.
type Cache string

const (
	// hugePixels is where decoding takes a good part of a second.
	hugePixels = 8_000_000
	mostCopies = 32
	copySuffix = ".shrunk"
)

// UserCache returns the player's.
func UserCache() Cache {
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return Cache(filepath.Join(dir, "gridgame", "pictures"))
}

// decode reads a picture from its copy if there is one, and else leaves one.
func (c Cache) decode(file []byte, side int) (Picture, error) {
	header, _, err := readHeader(bytes.NewReader(file))
	if c == "" || err != nil || header.Width*header.Height < hugePixels {
		return decode(file, side)
	}
	path := filepath.Join(string(c), fmt.Sprintf("%x-%d%s", sha256.Sum256(file), side, copySuffix))
	kept, _ := store.ReadPlain(path, maxBytes)
	picture, err := decode(kept, 2*side) // Rounding must not have it shrunk again.
	if err == nil {
		return picture, nil
	}
	picture, err = decode(file, side)
	if shrunk, ok := picture.(bitmap); ok && c.keep(path, shrunk.pixels) == nil {
		c.prune()
	}
	return picture, err
}

func (c Cache) keep(path string, pixels image.Image) (err error) {
	var file bytes.Buffer
	if solid, ok := pixels.(*image.RGBA); ok && solid.Opaque() {
		err = jpeg.Encode(&file, pixels, &jpeg.Options{Quality: 92})
	} else {
		err = png.Encode(&file, pixels)
	}
	if err == nil {
		err = os.MkdirAll(string(c), 0o700)
	}
	if err != nil {
		return err
	}
	return store.Write(path, file.Bytes())
}

// prune removes the oldest copies beyond mostCopies.
func (c Cache) prune() {
	copies := store.LatestFirst(string(c), copySuffix)
	for _, old := range copies[min(len(copies), mostCopies):] {
		_ = os.Remove(filepath.Join(string(c), old))
	}
}
