package vet

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/gridgame/framework"
)

// A report may be read by the author of a script, so these write values as a script or a flag has them.

func pointText(p framework.Point) string { return fmt.Sprintf("(%d, %d)", p.Row, p.Col) }

func optionsText(values framework.Options) string {
	var flags []string
	for _, name := range slices.Sorted(maps.Keys(values)) {
		flags = append(flags, "--"+name+" "+values[name])
	}
	if flags == nil {
		return "a game with no options"
	}
	return strings.Join(flags, " ")
}

func resultText(r framework.Result) string {
	return fmt.Sprintf("a score of %d in %d milliseconds", r.Score, r.Time.Milliseconds())
}
