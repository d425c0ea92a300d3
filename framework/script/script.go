// Package script builds a game that is written in Starlark into a program. One that is
// only dropped into a folder needs none of this: see docs/scripts.md.
package script

import (
	"io/fs"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/script"
)

// Register is [framework.Register] for the game.star in a built-in resource folder. It
// panics if that does not load. A game.star in the player's own folder takes its place.
func Register(name string, resources fs.FS) {
	p, err := script.Load(script.Source{Name: name, Files: resources})
	if err != nil {
		panic("script: " + err.Error())
	}
	// A built-in game keeps its rules from release to release, however its text changes.
	p.Revision = ""
	framework.Register(p)
}
