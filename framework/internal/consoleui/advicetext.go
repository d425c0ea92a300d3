package consoleui

import (
	"cmp"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/geometry"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/play/scene"
)

// adviceText names the squares, sides and clues that advice points at, since line mode cannot
// highlight them.
func adviceText(l messages.Language, shown scene.Scene) []string {
	var parts []string
	list := func(label string, wanted func(framework.Mark) bool) {
		var places []messages.Text
		for _, at := range scene.Marked(shown.Advice.Marks, wanted) {
			places = append(places, markedPlace(shown.Game.Geometry(), at))
		}
		for _, side := range scene.MarkedSides(shown.Advice.SideMarks, wanted) {
			places = append(places, move.SideOf(side.Side, squarePlace(side.At)))
		}
		if len(places) > 0 {
			parts = append(parts, l.Stopped(l.Named(label, placesText(l, places))))
		}
	}
	list(l.Word("mark.evidence"), func(m framework.Mark) bool { return m == framework.Evidence || m.Sign() != "" })
	labels := map[framework.Mark]string{
		framework.Safe: l.Word("mark.safe"), framework.Danger: l.Word("mark.danger"), framework.Guess: l.Word("mark.guess"),
		framework.Wrong: l.Word("mark.wrong"), framework.Shaded: l.Word("mark.shaded"), framework.Known: l.Word("mark.known"),
	}
	for mark := framework.Safe; mark < framework.Signed+framework.Signs; mark++ {
		list(cmp.Or(shown.Advice.Legend[mark], labels[mark], mark.Sign()), func(m framework.Mark) bool { return m == mark })
	}
	if suggested := shown.Advice.Suggest; suggested != nil {
		parts = append(parts, l.Say(messages.New("lines.try").With("Move", shown.Game.Grammar().Format(*suggested))))
	}
	return parts
}

func squarePlace(at framework.Point) messages.Text {
	return messages.New("lines.place").Int("Row", at.Row+1).Int("Col", at.Col+1)
}

// markedPlace names a square, or the header that a point just off the board stands for.
func markedPlace(board geometry.Board, at framework.Point) messages.Text {
	switch {
	case at.Col < 0:
		return messages.New("lines.clue-left").Int("Row", at.Row+1)
	case at.Col >= board.Cols:
		return messages.New("lines.clue-right").Int("Row", at.Row+1)
	case at.Row < 0:
		return messages.New("lines.clue-above").Int("Col", at.Col+1)
	case at.Row >= board.Rows:
		return messages.New("lines.clue-below").Int("Col", at.Col+1)
	}
	return squarePlace(at)
}

func placesText(l messages.Language, places []messages.Text) string {
	const most = 24
	var names []string
	for _, place := range places[:min(len(places), most)] {
		names = append(names, l.Say(place))
	}
	if len(places) > most {
		names = append(names, l.Say(messages.New("lines.more").Count(len(places)-most)))
	}
	return strings.Join(names, ", ")
}
