package consoleui

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/geometry"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/text"
)

// textGrid is a board as line mode prints it, with numbered rows and columns.
type textGrid struct {
	shown scene.Scene
	scene.Survey
	board   geometry.Board
	headers scene.Headers
	borders scene.Borders
	// margin is the width of a row's number, clues that of the headers that stand before the
	// squares, and width that of a square.
	margin, clues, width int
}

func newTextGrid(shown scene.Scene) *textGrid {
	g := &textGrid{shown: shown, Survey: shown.Survey(), board: shown.Game.Geometry(), headers: shown.Headers()}
	if g.Detailed {
		g.borders = shown.Borders(image.Rect(0, 0, g.board.Cols, g.board.Rows))
	}
	g.margin, g.width = len(strconv.Itoa(g.board.Rows)), max(len(strconv.Itoa(g.board.Cols)), g.Label)+1
	if shown.Advice.Odds != nil {
		g.width = max(g.width, len(" 100%"))
	}
	g.width = max(g.width, g.headers.Top.Widest()+1, g.headers.Bottom.Widest()+1)
	if g.board.Grid == framework.Hexagons {
		g.width = max(g.width+g.width%2, 4) // Only an even width can be shifted by half.
	}
	if g.headers.Right != nil {
		g.clues = g.headers.Left.Depth(func(l scene.Label) int { return l.Width + 1 }) + 2
	}
	return g
}

// boardText draws the board. A square with odds shows them in place of its character. The
// headers of the rows follow them, unless there are headers on both sides.
func boardText(shown scene.Scene) string {
	g := newTextGrid(shown)
	lines := g.headerLines(g.headers.Top, true)
	if len(lines) > 0 {
		lines = append(lines, "")
	}
	numbers := g.plainLine(func(col int) string { return strconv.Itoa(col + 1) })
	lines = append(lines, strings.TrimRight(numbers, " "))
	for row := range g.board.Rows + 1 {
		if g.RowRules[row] {
			lines = append(lines, g.rule(row))
		}
		if row < g.board.Rows {
			lines = append(lines, g.row(row))
		}
	}
	if below := g.headerLines(g.headers.Bottom, false); len(below) > 0 {
		lines = slices.Concat(lines, []string{""}, below)
	}
	return strings.Join(lines, "\n")
}

// line joins what stands in each column, and in each rule before or after one.
func (g *textGrid) line(start string, column, rule func(col int) string) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%*s ", g.margin+g.clues, start)
	for col := range g.board.Cols + 1 {
		if g.ColRules[col] {
			out.WriteString(rule(col))
		}
		if col < g.board.Cols {
			out.WriteString(column(col))
		}
	}
	return out.String()
}

// padded returns a label at the right of its column.
func (g *textGrid) padded(label string) string {
	return strings.Repeat(" ", max(g.width-utf8.RuneCountInString(label), 1)) + label
}

// plainLine lines up a label for each column, with nothing in the rules.
func (g *textGrid) plainLine(label func(col int) string) string {
	return g.line("", func(col int) string { return g.padded(label(col)) }, func(int) string { return "  " })
}

func (g *textGrid) row(row int) string {
	start, after := strconv.Itoa(row+1), g.headers.Left
	if g.headers.Right != nil {
		start, after = fmt.Sprintf("%s%*s", start, g.clues, cluesText(g.headers.Left, row)), g.headers.Right
	}
	line := g.line(start, func(col int) string {
		square := g.shown.Square(framework.Point{Row: row, Col: col})
		label := g.padded(cmp.Or(square.Label, text.Printable(string(square.Char))))
		if square.HasOdds {
			label = g.padded(strconv.Itoa(square.Percent()) + "%")
		}
		if col == 0 && g.board.Shifted(row) {
			label = strings.Repeat(" ", g.width/2) + label
		}
		return label
	}, func(col int) string { return " " + g.sign(row, col, framework.Left, "|") })
	if after != nil {
		line += "   " + cluesText(after, row)
	}
	return line
}

func cluesText(strip scene.Strip, n int) string {
	if strip == nil {
		return ""
	}
	return strings.Join(strip[n].Texts(), " ")
}

// sign returns the character of a side: the given one for a line of any kind, or "x" for a cross.
func (g *textGrid) sign(row, col int, side framework.Side, line string) string {
	switch border := g.borders.Side(geometry.PlaceOf(framework.Point{Row: row, Col: col}, side)); {
	case border.Line:
		return line
	case border.Cross:
		return "x"
	case border.Thick || border.Outline:
		return line
	}
	return " "
}

// rule returns the line above a row. On a framed board its sides run from one "+" to the next.
func (g *textGrid) rule(row int) string {
	level := func(col int) string { return g.sign(row, col, framework.Top, "-") }
	if !g.Framed {
		return g.line("", func(col int) string { return g.padded(level(col)) }, func(col int) string { return " " + g.sign(row, col, framework.Left, "|") })
	}
	run := func(col, length int) string {
		if level(col) == "-" {
			return strings.Repeat("-", length)
		}
		return strings.Repeat(" ", length)
	}
	return g.line("", func(col int) string { return run(col, g.width-1) + level(col) }, func(col int) string { return run(col-1, 1) + "+" })
}

// headerLines returns the labels above or below the columns, which line up against the board.
func (g *textGrid) headerLines(strip scene.Strip, above bool) (lines []string) {
	depth := strip.Depth(scene.Count)
	for line := range depth {
		lines = append(lines, strings.TrimRight(g.plainLine(func(col int) string {
			labels, n := strip[col].Labels, line
			if above {
				n -= depth - len(labels)
			}
			if n < 0 || n >= len(labels) {
				return ""
			}
			return labels[n].Text
		}), " "))
	}
	return lines
}

// smallPrintText says what the drawn board cannot show: that it wraps, and the corner labels and
// the notes of its squares. It may be empty.
func smallPrintText(l messages.Language, shown scene.Scene) string {
	var corners, notes []string
	rows, cols := shown.Game.Size()
	for i := range rows * cols {
		at := framework.Point{Row: i / cols, Col: i % cols}
		square := shown.Square(at)
		if square.Corner != "" {
			corners = append(corners, l.Say(messages.New("lines.corner-at").With("Label", square.Corner).Part("Place", move.Place(at))))
		}
		if square.Notes != "" {
			notes = append(notes, l.Say(messages.New("screen.notes-at").With("Notes", square.Notes).Part("Place", move.Place(at))))
		}
	}
	lines := []string{strings.Join(corners, "; "), strings.Join(notes, "; ")}
	if shown.Game.Geometry().Grid == framework.Wrapped {
		lines = append(lines, l.Word("lines.wraps"))
	}
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}
