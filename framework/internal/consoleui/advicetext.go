package consoleui

import (
	"slices"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/scene"
)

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
		parts = append(parts, l.Say(messages.New("lines.try").With("Move", shown.Game.Grammar().Format(*suggested))))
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
