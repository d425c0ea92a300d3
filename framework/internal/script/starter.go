package script

import (
	_ "embed"
	"strings"
)

//go:embed starter.star
var starter string

// Starter returns a small working game, for an author to change.
func Starter(name string) []byte { return []byte(strings.ReplaceAll(starter, "NAME", name)) }
