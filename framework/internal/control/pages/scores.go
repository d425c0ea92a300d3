package pages

import (
	"slices"
	"strconv"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// Offer shows how a game went, with the game's own figures, and has a field for a name.
func Offer(l messages.Language, saved scores.List, score scores.Score, own []framework.Figure) view.Sheet {
	place, of := saved.Rank(score)
	figures := []framework.Figure{
		{Name: l.Word("stat.time"), Value: text.Tenths(score.Time)},
		{Name: l.Word("stat.score"), Value: strconv.Itoa(score.Score)},
		{Name: l.Word("offer.rank"), Value: l.Say(messages.New("offer.place").Int("Place", place).Int("Of", of))},
	}
	if score.Moves > 0 {
		if score.Score == 0 {
			figures = slices.Delete(figures, 1, 2)
		}
		figures = slices.Insert(figures, 0, framework.Figure{Name: l.Word("stat.moves"), Value: strconv.Itoa(score.Moves)})
	}
	for _, figure := range own {
		figures = append(figures, framework.Figure{Name: l.Say(messages.Label("stat", figure.Name)), Value: text.Printable(figure.Value)})
	}
	offer := view.Sheet{
		Title: l.Say(scene.Outcome(score.State)), Blocks: []view.Block{{Figures: figures}}, Typed: l.Word("offer.typed"),
		Fields: []view.Field{{Label: l.Word("offer.name"), Value: saved.LastName(), Free: true}},
	}
	switch score.Standing {
	case record.Aided:
		offer.Blocks = append(offer.Blocks, view.Block{Text: l.Word("offer.aided")})
	case record.Repeat:
		offer.Blocks = append(offer.Blocks, view.Block{Text: l.Word("offer.repeat")})
	case record.Clean:
	}
	return offer
}

// ScoreTable is the page of the scores.
type ScoreTable struct {
	Sheet view.Sheet
	lines []scoreLine
}

// scoreLine is a group's title, or else a score.
type scoreLine struct {
	title string
	score *scores.Score
}

// At returns the score in a row of the table, or nil.
func (t ScoreTable) At(row int) *scores.Score { return t.lines[row].score }

// Scores lists each group of scores, and picks out the one with the ID fresh.
func Scores(l messages.Language, book scores.Book, list scores.List, fresh string) ScoreTable {
	var lines []scoreLine
	table := &view.Table{Picked: -1, Opens: l.Word("action.replay"), Columns: []view.Column{
		{Title: "#", Width: 5, Right: true}, {Title: l.Word("scores.name")}, {Title: l.Word("stat.time"), Width: 8, Right: true},
		{Title: l.Word("stat.score"), Width: 6, Right: true}, {Title: l.Word("scores.game"), Width: 5, Right: true},
		{Title: l.Word("scores.date"), Width: 10}, {Width: 6},
	}}
	if book.Puzzle.FewestMoves {
		table.Columns[3].Title = l.Word("stat.moves")
	}
	for _, group := range list.Groups() {
		title := book.Catalog.Title(l, group.Setting)
		if group.Number != 0 {
			title = l.Say(messages.New("title.numbered").With("Name", title).Int("Number", group.Number))
		}
		if group.Apart {
			title += " · " + l.Word("scores.apart")
		}
		lines = append(lines, scoreLine{title: title})
		for _, score := range group.Scores {
			if score.ID == fresh {
				table.Picked = len(lines)
			}
			lines = append(lines, scoreLine{score: score})
		}
	}
	table.Len, table.Row = len(lines), func(i int) view.Row { return lines[i].row(l, book) }

	where := l.Say(messages.New("scores.where").With("File", text.Printable(book.Path())))
	page := view.Sheet{Title: l.Word("action.scores"), Page: true, Blocks: []view.Block{{Table: table}, {Text: where, Quiet: true}}}
	if len(lines) == 0 {
		page.Blocks = []view.Block{{Text: l.Word("scores.none") + " " + where}}
	}
	return ScoreTable{Sheet: page, lines: lines}
}

func (line scoreLine) row(l messages.Language, book scores.Book) view.Row {
	s := line.score
	if s == nil {
		return view.Row{Title: line.title}
	}
	number := strconv.Itoa(s.Number)
	if s.Number == 0 {
		number = "–"
	}
	cells := []string{
		strconv.Itoa(s.Place), text.Printable(s.Name), text.Tenths(s.Time), strconv.Itoa(s.Score), number,
		s.Date.Format(time.DateOnly), Standing(l, s.Standing),
	}
	if book.Puzzle.FewestMoves {
		cells[3] = strconv.Itoa(s.Moves)
	}
	return view.Row{Cells: cells}
}
