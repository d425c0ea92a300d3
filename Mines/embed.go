// Package resources is the built-in copy of the Mines resource folder. It lives here
// only because Go embeds no file from another folder.
package resources

import (
	"embed"
	"io/fs"
)

// Each file is named, so that a player's scores and pictures are never built into
// the program.
//
//go:embed preferences.ini Backgrounds/bkgd.jpg Languages/*.toml
//go:embed PieceImages/closed.jpg PieceImages/start.jpg PieceImages/flag.jpg PieceImages/question.jpg
//go:embed PieceImages/mine.jpg PieceImages/exploded.jpg PieceImages/wrong.jpg
//go:embed PieceImages/classic/*.svg PieceImages/high-contrast/*.svg
var files embed.FS

// Files returns the folder as shipped.
func Files() fs.FS { return files }
