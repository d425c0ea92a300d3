package boardfile

import (
	"regexp"
	"strings"

	"example.com/gridgame/framework/words"
	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/say"
)

// gridLine matches "grid hex", "Grid: hex" and "grid = hex".
var gridLine = regexp.MustCompile(`(?i)^grid *[:=]? *(.*)$`)

// GridLine returns the line by which a text names its grid. Plain squares have none.
func GridLine(kind grid.Kind) string {
	if kind == grid.Squares {
		return ""
	}
	return "grid " + kind.String() + "\n"
}

// AddLine is like [Rows.Add], but also takes a line that names the grid.
func (r *Rows) AddLine(line int, text, alphabet string, legend words.Text) error {
	var match []string
	if strings.ContainsAny(text, "gG") { // This spares the long rows of a large board.
		match = gridLine.FindStringSubmatch(Words(text))
	}
	if match == nil {
		return r.Add(line, text, alphabet, legend)
	}
	kind, known := grid.KindNamed(match[1])
	switch {
	case !known:
		return say.Text("board.bad-grid").AtLine(line)
	case r.gridLine != 0:
		return say.Text("board.grid-twice").Int("Line", r.gridLine).AtLine(line)
	}
	r.Kind, r.gridLine = kind, line
	return nil
}
