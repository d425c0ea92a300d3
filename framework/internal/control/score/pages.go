package score

import (
	"context"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/dialog"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/control/task"
	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/keep/history"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/recorder"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/view"
)

// PagesConfig is what the pages need.
type PagesConfig struct {
	Book   scores.Book
	Disk   *recorder.Disk
	Dialog *dialog.Dialog
	// Opening is the slot of whatever is on its way to the screen.
	Opening *task.Slot
	// Narrow is true where the table of scores has no room for the figures beside the other columns.
	Narrow bool
	// Latest returns the ID of a score to pick out.
	Latest func() string
	// InProgress returns the ID and the setting of the game in progress.
	InProgress func() (string, options.Setting)
	// Pack returns the one that is open, whose levels have names, or nil.
	Pack func() *gamefile.Pack
	// Watch opens the replay in a file, and Drill opens a drill.
	Watch func(path string)
	Drill func(framework.Drill)
}

// Pages shows the saved scores and the statistics.
type Pages struct {
	config   PagesConfig
	dialog   *dialog.Dialog
	measured scores.Measured
}

// NewPages returns the pages.
func NewPages(config PagesConfig) *Pages { return &Pages{config: config, dialog: config.Dialog} }

// Actions returns the commands that open the pages.
func (p *Pages) Actions() []*action.Action {
	hasButton := slices.ContainsFunc(p.config.Book.Plugin.Buttons, func(b framework.Button) bool {
		return !b.Hidden && action.CommandFor(b.Label) == "scores"
	})
	return []*action.Action{
		{ID: "scores", Command: "scores", Group: action.Results, Hidden: hasButton, Do: action.Just(p.ShowScores)},
		{ID: "statistics", Command: "statistics", Keys: []input.Key{"ctrl+t"}, Group: action.Results, Do: action.Just(p.showStatistics)},
	}
}

// load returns the saved scores, on any goroutine, and gives notice of each damaged line.
func load(book scores.Book, notice func(error)) (scores.List, error) {
	list, err := book.Load()
	for _, damage := range list.Damage {
		notice(damage)
	}
	return list, err
}

// Rows returns the saved scores as a table for a spreadsheet, on any goroutine.
func (p *Pages) Rows(ctx context.Context) ([][]string, error) {
	list, err := p.loadMeasured(ctx)
	return list.Rows(), err
}

// loadMeasured is load, with figures for the scores that were saved without.
func (p *Pages) loadMeasured(ctx context.Context) (scores.List, error) {
	list, err := load(p.config.Book, p.dialog.Notice)
	if err != nil {
		return list, err
	}
	return list, p.measured.Complete(ctx, list)
}

// ShowScores shows all saved scores, and picks out the one that was saved last.
func (p *Pages) ShowScores() {
	type loaded struct {
		groups []scores.Group
		titles map[options.Setting]string
	}
	pack := p.config.Pack()
	task.Run(p.config.Opening, task.Doing(messages.New("work.opening")), func(ctx context.Context) (loaded, error) {
		list, err := p.loadMeasured(ctx)
		groups := list.Groups()
		return loaded{groups, pages.PackTitles(messages.From(ctx), pack, groups)}, err
	}, func(l loaded) {
		p.list(l.groups, pages.ScoreView{NoFigures: p.config.Narrow, Fresh: p.config.Latest(), Loaded: l.titles})
	})
}

func (p *Pages) list(groups []scores.Group, how pages.ScoreView) {
	book, l := p.config.Book, p.dialog.Language()
	table := pages.Scores(l, book, groups, how)
	page := p.dialog.Page(table.Sheet)
	page.Picked = func(row int) {
		if score := table.At(row); score != nil {
			p.config.Watch(book.ReplayPath(*score))
		}
	}
	page.Sorted = func(column int) {
		how.SortBy, how.Reverse = column, column == how.SortBy && !how.Reverse
		p.list(groups, how)
	}
	if len(groups) == 0 || len(book.Metrics()) == 0 {
		return
	}
	other := view.Answer{Label: l.Word("scores.figures"), Keys: []input.Key{"f"}}
	if how.NoDetails {
		other.Label = l.Word("scores.details")
	}
	page.With(other, dialog.Just(func() {
		p.list(groups, pages.ScoreView{NoDetails: !how.NoDetails, NoFigures: how.NoDetails, Fresh: how.Fresh, Loaded: how.Loaded})
	}))
}

func (p *Pages) showStatistics() {
	type loaded struct {
		all   []history.Statistics
		saved scores.List
	}
	disk, book := p.config.Disk, p.config.Book
	inProgress, setting := p.config.InProgress()
	task.Run(p.config.Opening, task.Doing(messages.New("work.opening")), func(ctx context.Context) (l loaded, _ error) {
		disk.History.Refresh()
		if len(book.Metrics()) > 0 {
			l.saved, _ = p.loadMeasured(ctx) // The rest holds without the scores.
		}
		l.all = disk.History.Statistics(append(disk.Resumable(), inProgress)...)
		return l, nil
	}, func(l loaded) {
		p.showWithThemes(pages.Statistics(p.dialog.Language(), book, l.saved, l.all, setting))
	})
}

// showWithThemes adds how each pattern has gone, and offers the drill of the weakest.
func (p *Pages) showWithThemes(page view.Sheet) {
	d, course, learnt := p.dialog, p.config.Book.Plugin.Course, p.config.Disk.Learning
	if themes := pages.Themes(d.Language(), course, learnt); themes != nil {
		page.Leaves = slices.Insert(page.Leaves, 1, view.Leaf{Title: d.Word("learn.themes"), Blocks: []view.Block{{Terms: themes}}})
	}
	shown := d.Page(page)
	if weakest, found := pages.Weakest(course, learnt); found {
		drill := course.Drills[weakest]
		shown.Typed = d.Say(messages.New("learn.weakest-typed").With("Theme", drill.Theme))
		label := d.Say(messages.New("learn.drill-title").Part("Title", pages.DrillTitle(drill)))
		shown.With(view.Answer{Label: label, Keys: []input.Key{"d"}}, dialog.Just(func() { p.config.Drill(drill) }))
	}
}
