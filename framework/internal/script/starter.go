package script

import (
	_ "embed"
	"strings"
)

var (
	//go:embed starter.star
	starter string
	//go:embed starter_test.star
	starterTest string
)

// Starter returns a small working game, for an author to change.
func Starter(name string) []byte { return []byte(strings.ReplaceAll(starter, "NAME", name)) }

// StarterTest returns a test of that game.
func StarterTest(name string) []byte { return []byte(strings.ReplaceAll(starterTest, "NAME", name)) }
