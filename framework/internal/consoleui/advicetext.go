package consoleui

import (
	"cmp"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/scene"
)

// adviceText names the squares that advice points at, since line mode cannot
// highlight them.
func adviceText(l messages.Language, shown scene.Scene) []string {
	var parts []string
	list := func(label string, wanted func(framework.Mark) bool) {
		if points := scene.Marked(shown.Advice.Marks, wanted); len(points) > 0 {
			parts = append(parts, l.Stopped(l.Named(label, pointsText(l, points))))
		}
	}
	list(l.Word("mark.evidence"), func(m framework.Mark) bool { return m == framework.Evidence || m.Sign() != "" })
	labels := map[framework.Mark]string{
		framework.Safe: l.Word("mark.safe"), framework.Danger: l.Word("mark.danger"), framework.Guess: l.Word("mark.guess"),
		framework.Wrong: l.Word("mark.wrong"), framework.Shaded: l.Word("mark.shaded"), framework.Known: l.Word("mark.known"),
	}
	for mark := framework.Safe; mark < framework.Signed+framework.Signs; mark++ {
		list(cmp.Or(labels[mark], mark.Sign()), func(m framework.Mark) bool { return m == mark })
	}
	if suggested := shown.Advice.Suggest; suggested != nil {
		parts = append(parts, l.Say(messages.New("lines.try").With("Move", shown.Game.Grammar().Format(*suggested))))
	}
	return parts
}

func pointsText(l messages.Language, points []framework.Point) string {
	const most = 24
	var names []string
	for _, at := range points[:min(len(points), most)] {
		names = append(names, l.Say(messages.New("lines.place").Int("Row", at.Row+1).Int("Col", at.Col+1)))
	}
	if len(points) > most {
		names = append(names, l.Say(messages.New("lines.more").Count(len(points)-most)))
	}
	return strings.Join(names, ", ")
}
