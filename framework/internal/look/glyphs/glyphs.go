// Package glyphs says which characters the window can write on a board. It holds no font, so a build
// without a window can tell too. A test of the window holds its list to the fonts.
package glyphs

import (
	_ "embed"
	"fmt"
	"strings"
	"sync"
)

// listed has ranges of code points, such as 20..7E, with spaces between.
//
//go:embed ranges.txt
var listed string

var known = sync.OnceValue(func() map[rune]bool {
	known := map[rune]bool{}
	for span := range strings.FieldsSeq(listed) {
		var first, last rune
		_, _ = fmt.Sscanf(span, "%X..%X", &first, &last) // The list is built in.
		for char := first; char <= last; char++ {
			known[char] = true
		}
	}
	return known
})

// Has reports whether the window can write a character on a board.
func Has(char rune) bool { return known()[char] }
