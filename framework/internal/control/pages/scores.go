package pages

import (
	"cmp"
	"path/filepath"
	"slices"

	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// ScoreView says how to show the scores. The zero ScoreView has every column, in the order of rank.
type ScoreView struct {
	// NoDetails and NoFigures leave those columns out.
	NoDetails, NoFigures bool
	// SortBy is the column that orders each group, and Reverse turns that round.
	SortBy  int
	Reverse bool
	// Fresh is the ID of a score to pick out.
	Fresh string
	// Loaded holds the names of loaded boards by their setting, as far as they are known.
	Loaded map[options.Setting]string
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

// Scores lists each group of scores.
func Scores(l messages.Language, book scores.Book, groups []scores.Group, how ScoreView) ScoreTable {
	var lines []scoreLine
	columns := scoreColumns(l, book, how)
	table := &view.Table{Picked: -1, Opens: l.Word("action.replay"), Sorting: &view.Sorting{Column: how.SortBy, Reverse: how.Reverse}}
	for _, column := range columns {
		table.Columns = append(table.Columns, column.Column)
	}
	for _, group := range groups {
		lines = append(lines, scoreLine{title: groupTitle(l, book, group, how.Loaded)})
		sorted := group.Scores
		if how.SortBy != 0 || how.Reverse {
			sorted = slices.SortedStableFunc(slices.Values(sorted), columns[how.SortBy].compare)
		}
		if how.Reverse {
			slices.Reverse(sorted)
		}
		for _, score := range sorted {
			if score.ID == how.Fresh {
				table.Picked = len(lines)
			}
			lines = append(lines, scoreLine{score: score})
		}
	}
	table.Len, table.Row = len(lines), func(i int) view.Row { return lines[i].row(columns) }
	where := l.Say(messages.New("scores.where").With("File", text.Printable(book.Path())))
	page := view.Sheet{Title: l.Word("action.scores"), Page: true, Blocks: []view.Block{{Table: table}, {Text: where, Quiet: true}}}
	if len(lines) == 0 {
		page.Blocks = []view.Block{{Text: l.Word("scores.none") + " " + where}}
	}
	return ScoreTable{Sheet: page, lines: lines}
}

func groupTitle(l messages.Language, book scores.Book, group scores.Group, loaded map[options.Setting]string) string {
	title := cmp.Or(loaded[group.Setting], book.Catalog.Title(l, group.Setting))
	switch levels := (Levels{Names: book.Plugin.Levels}); {
	case group.Number == 0:
	case len(levels.Names) == 0:
		title = l.Say(messages.New("title.numbered").With("Name", title).Int("Number", group.Number))
	default:
		title = l.Say(messages.New("title.level").With("Name", title).Int("Number", group.Number))
		if !group.OtherRules { // Under other rules the number may have stood for another level.
			title = levels.Named(l, title, group.Number)
		}
	}
	if group.OtherRules {
		title += " · " + l.Word("scores.other-rules")
	}
	if group.Apart {
		title += " · " + l.Word("scores.apart")
	}
	return title
}

// PackTitles returns a title for each group whose scores were made on a level of a pack, which may be
// nil. It reads those levels, and so may be slow.
func PackTitles(l messages.Language, pack *gamefile.Pack, groups []scores.Group) map[options.Setting]string {
	titles := map[options.Setting]string{}
	for _, group := range groups {
		at := slices.IndexFunc(group.Scores, func(s *scores.Score) bool { return pack.Ranks(s.Number, s.Setting) })
		if at < 0 {
			continue
		}
		number := group.Scores[at].Number
		title := messages.New("title.level").With("Name", text.Printable(filepath.Base(pack.Path))).Int("Number", number)
		titles[group.Setting] = Levels{Names: pack.Names, File: pack.Path}.Named(l, l.Say(title), number)
	}
	return titles
}

func (line scoreLine) row(columns []scoreColumn) view.Row {
	if line.score == nil {
		return view.Row{Title: line.title}
	}
	cells := make([]string, len(columns))
	for i, column := range columns {
		cells[i] = column.cell(line.score)
	}
	return view.Row{Cells: cells}
}
