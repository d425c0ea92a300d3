package gui

import (
	"io"
	"log"
	"slices"

	"github.com/go-text/typesetting/fontscan"
)

// draws reports whether the window has a font for each character of a text.
func draws(sample string) bool {
	// Fyne's own font has Latin, Greek and Cyrillic, which end here.
	const builtIn = 0x52f
	for _, char := range sample {
		if char <= builtIn {
			continue
		}
		fonts, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), "") // Fyne has none either, then.
		if !slices.ContainsFunc(fonts, func(font fontscan.Footprint) bool { return font.Runes.Contains(char) }) {
			return false
		}
	}
	return true
}
