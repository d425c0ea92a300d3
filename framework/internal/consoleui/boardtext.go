package consoleui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/text"
)

// boardText draws the board with numbered rows and columns. A square with odds
// shows them in place of its character.
func boardText(shown scene.Scene) string {
	rows, cols := shown.Game.Size()
	margin, width := len(strconv.Itoa(rows)), len(strconv.Itoa(cols))+1
	if shown.Advice.Odds != nil {
		width = max(width, len(" 100%"))
	}
	var out strings.Builder
	out.WriteString(strings.Repeat(" ", margin+1))
	for col := range cols {
		fmt.Fprintf(&out, "%*d", width, col+1)
	}
	for i, row := range eachSquare(shown, func(square scene.Square) string {
		label := text.Printable(string(square.Char))
		if square.HasOdds {
			label = strconv.Itoa(square.Percent()) + "%"
		}
		return strings.Repeat(" ", max(width-utf8.RuneCountInString(label), 1)) + label
	}, func(row []string) string { return strings.Join(row, "") }) {
		fmt.Fprintf(&out, "\n%*d %s", margin, i+1, row)
	}
	return out.String()
}

// adviceText names the squares that advice points at, since line mode cannot
// highlight them.
func adviceText(shown scene.Scene) []string {
	marked := map[framework.Mark][]framework.Point{}
	for at, mark := range shown.Advice.Marks {
		marked[mark] = append(marked[mark], at)
	}
	var parts []string
	for mark, label := range [...]string{
		framework.Evidence: "Look at", framework.Safe: "Safe", framework.Danger: "Dangerous", framework.Guess: "Best guess",
		framework.Wrong: "Wrong",
	} {
		if points := marked[framework.Mark(mark)]; len(points) > 0 && label != "" {
			parts = append(parts, label+": "+pointsText(points)+".")
		}
	}
	if move := shown.Advice.Suggest; move != nil {
		parts = append(parts, "Try: "+record.FormatMove(*move))
	}
	return parts
}

func pointsText(points []framework.Point) string {
	const most = 24
	slices.SortFunc(points, readingOrder)
	var names []string
	for _, at := range points[:min(len(points), most)] {
		names = append(names, fmt.Sprintf("row %d column %d", at.Row+1, at.Col+1))
	}
	if len(points) > most {
		names = append(names, fmt.Sprintf("and %d more", len(points)-most))
	}
	return strings.Join(names, ", ")
}
