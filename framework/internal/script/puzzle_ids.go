package script

import (
	"cmp"
	"html"
	"regexp"
	"strconv"
	"strings"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/text"
)

// This file helps a script to read and write the files that players of puzzles share. Most are the game
// ids of Simon Tatham's puzzles, such as "7x7t0:12c2h", in which a small letter stands for empty squares.

// gameID matches a line that ends in an id, as a link to a puzzle does too. Its groups are the columns,
// the rows, the other parameters and the description.
var gameID = regexp.MustCompile(`(?:^|[#\s"'])(\d{1,4})(?:[xX×](\d{1,4}))?([a-z][a-z\d]*)?:([^\s"';]+?),*["']?[\s;,]*$`)

// longestSideOfID bounds the board of an id.
const longestSideOfID = 50

// splitIDs returns a level for each line that looks like an id, or like the seed for one.
func splitIDs(c invocation) (starlark.Value, error) {
	var file string
	err := c.unpack(into("text", &file, asFile))
	var levels []starlark.Value
	for number, line := range text.Lines(file) {
		if startOfID.MatchString(line) {
			levels = append(levels, &level{boxed[framework.Level]{kind: "level", value: framework.Level{Text: line, Line: number}}})
		}
	}
	const levelSize, byteWork = 128, 30
	return starlark.NewList(levels), cmp.Or(err, c.thread.Allocate(len(levels)*levelSize), c.thread.Work(len(file)*byteWork))
}

var startOfID = regexp.MustCompile(`^[\s"']*(?:https?:\S+#)?\d+[xX×a-z\d]*[:#]`)

// readID returns a record of an id's rows and cols, its other parameters, its clues, which are what
// comes before a comma if it has slashes, and its squares, with a dot for each empty one.
func readID(c invocation) (starlark.Value, error) {
	var typed, example string
	if err := c.unpack(into("text", &typed, asFile), into("example", &example, asLabel)); err != nil {
		return nil, err
	}
	found := gameID.FindStringSubmatch(strings.TrimSpace(typed))
	if found == nil || len(typed) > longestText {
		return nil, refusal{messages.Refuse(0, messages.New("puzzle.want-id").With("Example", example))}
	}
	cols, _ := strconv.Atoi(found[1])
	rows, _ := strconv.Atoi(cmp.Or(found[2], found[1]))
	if min(rows, cols) < 2 || max(rows, cols) > longestSideOfID {
		return nil, refusal{messages.Refuse(0, messages.New("puzzle.want-sides").Int("Least", 2).Int("Most", longestSideOfID))}
	}
	clues, folded := "", found[4]
	if strings.Contains(folded, "/") {
		clues, folded, _ = strings.Cut(folded, ",")
	}
	squares := unfold(folded)
	if folded == "" {
		squares = strings.Repeat(".", rows*cols)
	}
	// Another grid has another count of squares, which the script can explain better.
	if len(squares) != rows*cols && !otherGrid.MatchString(found[3]) {
		return nil, refusal{messages.Refuse(0, messages.New("puzzle.id-squares").Int("Found", len(squares)).Int("Want", rows*cols))}
	}
	return recordOf(starlark.StringDict{
		"rows": starlark.MakeInt(rows), "cols": starlark.MakeInt(cols), "parameters": starlark.String(found[3]),
		"clues": starlark.String(clues), "squares": starlark.String(squares),
	}), cmp.Or(c.thread.Allocate(len(squares)), c.thread.Work(30*(len(typed)+len(squares))))
}

var otherGrid = regexp.MustCompile(`^t[1-9]`)

func unfold(folded string) string {
	var squares strings.Builder
	for _, char := range folded {
		switch {
		case char >= 'a' && char <= 'z':
			squares.WriteString(strings.Repeat(".", int(char-'a')+1))
		case char != '_':
			squares.WriteRune(char)
		}
	}
	return squares.String()
}

// fold writes a list of squares as an id does, where None is an empty square.
func fold(c invocation) (starlark.Value, error) {
	var squares []string
	var between string
	err := c.unpack(into("squares", &squares, listOf(asLabel)), into("between?", &between, asLabel))
	var folded []byte
	for i, square := range squares {
		last := len(folded) - 1
		switch {
		case square == "" && i > 0 && squares[i-1] == "" && folded[last] < 'z':
			folded[last]++
		case square == "":
			folded = append(folded, 'a')
		case i > 0 && squares[i-1] != "":
			folded = append(folded, between+square...)
		default:
			folded = append(folded, square...)
		}
	}
	return starlark.String(folded), cmp.Or(err, c.thread.Allocate(len(folded)))
}

// unescape turns HTML entities, such as "&amp;", into their characters.
func unescape(c invocation) (starlark.Value, error) {
	var escaped string
	err := c.unpack(into("text", &escaped, asText))
	return starlark.String(html.UnescapeString(escaped)), err
}
