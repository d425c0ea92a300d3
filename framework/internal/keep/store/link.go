package store

import (
	"os"
	"path/filepath"
)

// resolved returns the file that a path leads to through any symbolic links. That file need
// not exist yet.
func resolved(path string) string {
	// Linux takes more links than this for a loop.
	const mostLinks = 40
	for range mostLinks {
		// Split, unlike Dir, leaves a ".." after a link for the system to follow.
		dir, name := filepath.Split(path)
		if actual, err := filepath.EvalSymlinks(dir); err == nil {
			dir, path = actual+string(filepath.Separator), filepath.Join(actual, name)
		}
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		path = target
		if !filepath.IsAbs(target) {
			path = dir + target
		}
	}
	return path
}
