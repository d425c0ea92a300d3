// Package resources is the built-in copy of the Collapse resource folder.
package resources

import "embed"

// Files holds the folder as shipped.
//
//go:embed preferences.ini Backgrounds/bkgd.jpg PieceImages/*.svg
var Files embed.FS
