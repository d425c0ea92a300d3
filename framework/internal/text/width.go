package text

import "github.com/charmbracelet/x/ansi"

// Width returns the columns that a text takes in a terminal, which is near its width anywhere.
func Width(s string) int { return ansi.StringWidth(s) }
