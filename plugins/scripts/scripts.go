// Package scripts builds in the games that are written in Starlark: 2048 and the logic
// puzzles. Import it for its side effect of registering them.
package scripts

import (
	"embed"
	"io/fs"

	"example.com/gridgame/framework/script"
)

// Each game has a line, since a folder here may also be an example that is not built in. No line
// takes a whole folder, so that no score of a game played there is built in. Name a data file too.
//
//go:embed 2048/*.star 2048/Languages
//go:embed Calcudoku/*.star Calcudoku/Languages Calcudoku/preferences.ini
//go:embed LightUp/*.star LightUp/Languages LightUp/preferences.ini LightUp/PieceImages
//go:embed Loop/*.star Loop/Languages Loop/preferences.ini
//go:embed Nonogram/*.star Nonogram/Languages Nonogram/preferences.ini Nonogram/pictures.txt
//go:embed Queens/*.star Queens/Languages Queens/preferences.ini Queens/PieceImages
//go:embed Sudoku/*.star Sudoku/Languages Sudoku/preferences.ini
//go:embed Towers/*.star Towers/Languages Towers/preferences.ini
var files embed.FS

func init() {
	folders, _ := files.ReadDir(".")
	for _, folder := range folders {
		resources, _ := fs.Sub(files, folder.Name()) // It fails only on an invalid name.
		script.Register(folder.Name(), resources)
	}
}
