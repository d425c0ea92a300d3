package framework

import (
	"strconv"
	"strings"
)

// ParseSize reads a board size as people write it: one side, as in "12", or
// columns by rows, as in "30x16", "30 X 16" or "30×16". It reports false for
// anything else, and leaves the limits to the game.
func ParseSize(size string) (rows, cols int, ok bool) {
	across, down, both := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(size), "x")
	if !both {
		down = across
	}
	cols, colsErr := strconv.Atoi(strings.TrimSpace(across))
	rows, rowsErr := strconv.Atoi(strings.TrimSpace(down))
	if colsErr != nil || rowsErr != nil {
		return 0, 0, false
	}
	return rows, cols, true
}
