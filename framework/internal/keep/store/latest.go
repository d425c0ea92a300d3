package store

import (
	"io/fs"
	"os"
	"slices"
	"strings"
)

// LatestFirst returns the names of a folder's files that have a suffix, by when they were written.
func LatestFirst(dir, suffix string) (names []string) {
	entries, _ := os.ReadDir(dir)
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && !info.IsDir() && strings.HasSuffix(entry.Name(), suffix) {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, file := range files {
		names = append(names, file.Name())
	}
	return names
}
