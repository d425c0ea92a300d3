package consoleui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/move"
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
func adviceText(l messages.Language, shown scene.Scene) []string {
	marked := map[framework.Mark][]framework.Point{}
	for at, mark := range shown.Advice.Marks {
		marked[mark] = append(marked[mark], at)
	}
	var parts []string
	for i, label := range []string{l.Word("mark.evidence"), l.Word("mark.safe"), l.Word("mark.danger"), l.Word("mark.guess"), l.Word("mark.wrong")} {
		if points := marked[framework.Evidence+framework.Mark(i)]; len(points) > 0 {
			parts = append(parts, label+": "+pointsText(l, points)+".")
		}
	}
	if suggested := shown.Advice.Suggest; suggested != nil {
		parts = append(parts, l.Say(messages.New("lines.try").With("Move", move.Format(*suggested))))
	}
	return parts
}

func pointsText(l messages.Language, points []framework.Point) string {
	const most = 24
	slices.SortFunc(points, scene.ReadingOrder)
	var names []string
	for _, at := range points[:min(len(points), most)] {
		names = append(names, l.Say(messages.New("lines.place").Int("Row", at.Row+1).Int("Col", at.Col+1)))
	}
	if len(points) > most {
		names = append(names, l.Say(messages.New("lines.more").Count(len(points)-most)))
	}
	return strings.Join(names, ", ")
}
