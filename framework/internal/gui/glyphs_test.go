package gui

import (
	"fmt"
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"example.com/gridgame/framework/internal/look/glyphs"
)

func TestTheListOfGlyphsIsThatOfTheFonts(t *testing.T) {
	var ranges strings.Builder
	same, inRange := true, false
	for char := range unicode.MaxRune {
		has := typeface().Has(char)
		if has && !inRange {
			fmt.Fprintf(&ranges, "%X..", char)
		} else if !has && inRange {
			fmt.Fprintf(&ranges, "%X ", char-1)
		}
		same, inRange = same && has == glyphs.Has(char), has
	}
	if !same {
		t.Errorf("look/glyphs/ranges.txt should hold:\n%s", ansi.Wordwrap(ranges.String(), 120, ""))
	}
}
