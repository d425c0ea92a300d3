package vet

import (
	"fmt"

	"example.com/gridgame/framework/internal/play/guard"
)

// checkLevels deals every named level and looks at it, since each was written by hand. It plays none.
func checkLevels(first trial, progress func(share float64)) error {
	levels := len(first.plugin.Levels)
	for i := range levels {
		progress(float64(i) / float64(levels))
		t := first
		t.setup.Number = i + 1
		if err := guard.Call(func() error { return inTurn(t.begin, t.checkFormats) }); err != nil {
			return fmt.Errorf("%s: %w", t.where(), err)
		}
	}
	return nil
}
