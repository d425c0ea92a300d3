// Package scripts builds in the games that are written in Starlark: 2048, Nonogram and
// Sudoku. Import it for its side effect of registering them.
package scripts

import (
	"embed"
	"io/fs"

	"example.com/gridgame/framework/script"
)

// Each file is named, so that no score of a game played in this folder is built in.
//
//go:embed */game.star */preferences.ini */Languages/*.toml
var files embed.FS

func init() {
	folders, _ := files.ReadDir(".")
	for _, folder := range folders {
		resources, _ := fs.Sub(files, folder.Name()) // It fails only on an invalid name.
		script.Register(folder.Name(), resources)
	}
}
