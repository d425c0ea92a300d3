// Package resources is the built-in copy of the Mines resource folder.
package resources

import "embed"

// Files holds the folder as shipped. Each file is named, so that a player's
// scores and pictures are never built into the program.
//
//go:embed preferences.ini
var Files embed.FS
