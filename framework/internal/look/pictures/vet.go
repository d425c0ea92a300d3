package pictures

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strings"

	"example.com/gridgame/framework/internal/messages"
)

var (
	declaration = regexp.MustCompile(`^\s*<\?xml[^>]*>`)
	// oksvg gives up on a size in percent before it has read the viewBox.
	percentSize = regexp.MustCompile(`(<svg\b[^>]*?)\s(?:width|height)\s*=\s*["'][\d.]+%["']`)
)

// vet returns a decoded SVG as oksvg should be given it, or refuses one that oksvg
// would not come back from. It follows a <use> among the definitions until the
// stack overflows, which no recover can catch, and it may copy all the definitions
// for each <use> outside them.
func vet(decoded string) (string, error) {
	// The text is UTF-8 by now, whatever it declares.
	source := declaration.ReplaceAllString(decoded, "")
	source = percentSize.ReplaceAllString(percentSize.ReplaceAllString(source, "$1"), "$1")

	decoder := xml.NewDecoder(strings.NewReader(source))
	var inDefs bool
	var defsBytes, uses int64
	for {
		before := decoder.InputOffset()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return "", damaged(err)
		}
		switch element := token.(type) {
		case xml.StartElement:
			name := element.Name.Local
			// Inner definitions, once used, would make definitions of all that follows.
			if inDefs && (name == "use" || name == "defs") {
				return "", messages.New("picture.inside-defs").With("Element", name)
			}
			inDefs = inDefs || name == "defs"
			if name == "use" {
				uses++
			}
		case xml.EndElement:
			inDefs = inDefs && element.Name.Local != "defs"
		}
		if inDefs {
			defsBytes += decoder.InputOffset() - before
		}
	}
	if uses*defsBytes > 4*maxSVG {
		return "", errIntricate
	}
	return source, nil
}
