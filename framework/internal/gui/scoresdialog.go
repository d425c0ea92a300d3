package gui

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/text"
)

// scoreLine is one line of the Scores dialog: a group's title, or a score.
type scoreLine struct {
	title string
	score *scores.Score
}

// ShowScores shows all saved scores.
func (f *frame) ShowScores() { f.showScores("") }

// showScores shows all saved scores, with the one that has the given ID
// highlighted and in view.
func (f *frame) showScores(newID string) {
	book := f.session.Book()
	saved, err := f.session.Scores()
	if err != nil {
		f.Tell("Scores", problemText(err))
		return
	}
	var lines []scoreLine
	newLine := -1
	for _, group := range saved.Groups() {
		lines = append(lines, scoreLine{title: group.Title})
		for _, score := range group.Scores {
			f.emoji.readyFor(score.Name)
			if score.ID == newID {
				newLine = len(lines)
			}
			lines = append(lines, scoreLine{score: score})
		}
	}
	watch := func(line int) {
		if score := lines[line].score; score != nil {
			f.showReplay(func() (record.Record, error) { return record.Load(book.ReplayPath(*score)) })
		}
	}
	list := newScoreList(lines, newLine, watch)

	headings := newScoreRow(nil)
	headings.showHeadings()
	var table fyne.CanvasObject = container.NewBorder(headings, nil, nil, nil, list)
	if len(lines) == 0 {
		table = container.NewCenter(widget.NewLabel("No scores yet. Win a game to save the first."))
	}
	where := paragraph("Kept in " + text.Printable(book.Path()))
	where.SizeName = theme.SizeNameCaptionText
	o := f.showSheet(sheet{
		title: "Scores", body: container.NewBorder(nil, where, nil, nil, table), width: 680, height: 560,
		declineLabel: "Close", keys: func(key *fyne.KeyEvent) {
			if !list.typedKey(key) {
				f.dismissDialog()
			}
		},
	})
	if newLine >= 0 {
		list.ScrollTo(min(newLine+2, len(lines)-1))
	}
	if len(saved.Damage) > 0 {
		showProblem(o.problem, saved.Damage[0])
		o.fit()
	}
}

// scoreList makes rows only for the lines in view, so it opens at once however
// many there are.
type scoreList struct {
	widget.List
	lines []scoreLine
	watch func(line int)
	// current is the line that the arrow keys have reached, or -1.
	current int
}

func newScoreList(lines []scoreLine, newLine int, watch func(line int)) *scoreList {
	l := &scoreList{lines: lines, watch: watch, current: -1}
	l.HideSeparators = true
	l.Length = func() int { return len(lines) }
	l.CreateItem = func() fyne.CanvasObject { return newScoreRow(watch) }
	l.UpdateItem = func(i widget.ListItemID, row fyne.CanvasObject) { row.(*scoreRow).show(i, lines[i], i == newLine) }
	l.OnSelected = func(i widget.ListItemID) { l.current = i }
	l.ExtendBaseWidget(l)
	return l
}

func (l *scoreList) TypedKey(key *fyne.KeyEvent) { passKey(l, key) }

// typedKey moves through the lines, and replays one on Enter. It returns false for
// Enter with no line chosen.
func (l *scoreList) typedKey(key *fyne.KeyEvent) bool {
	const page = 10
	if isEnter(key) || key.Name == fyne.KeySpace {
		if l.current >= 0 {
			l.watch(l.current)
		}
		return l.current >= 0
	}
	by := map[fyne.KeyName]int{
		fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -page, fyne.KeyPageDown: page,
		fyne.KeyHome: -l.Length(), fyne.KeyEnd: l.Length(),
	}[key.Name]
	if by == 0 || len(l.lines) == 0 {
		return true
	}
	to := min(max(l.current+by, 1), len(l.lines)-1)
	// A title always has a score below it, and but for the first, one above.
	if l.lines[to].score == nil {
		to += cmp.Compare(by, 0)
	}
	l.Select(to)
	return true
}
