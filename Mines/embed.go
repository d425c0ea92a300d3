// Package resources is the built-in copy of the Mines resource folder.
package resources

import "embed"

// Files holds the folder as shipped. Each file is named, so that a player's
// scores and pictures are never built into the program.
//
//go:embed preferences.ini Backgrounds/bkgd.jpg
//go:embed PieceImages/closed.jpg PieceImages/start.jpg PieceImages/flag.jpg PieceImages/question.jpg
//go:embed PieceImages/mine.jpg PieceImages/exploded.jpg PieceImages/wrong.jpg
var Files embed.FS
