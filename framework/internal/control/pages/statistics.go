package pages

import (
	"slices"
	"strconv"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/history"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// Statistics has a leaf for each setting that has been played, with the current one first,
// played or not.
func Statistics(l messages.Language, catalog options.Catalog, all []history.Statistics, current options.Setting) view.Sheet {
	first := history.Statistics{Setting: current}
	if at := slices.IndexFunc(all, func(s history.Statistics) bool { return s.Setting == current }); at >= 0 {
		first = all[at]
		all = slices.Delete(all, at, at+1)
	}
	order := catalog.SettingOrder()
	slices.SortFunc(all, func(a, b history.Statistics) int { return order(a.Setting, b.Setting) })
	page := view.Sheet{Title: l.Word("action.statistics"), Page: true}
	for _, s := range slices.Insert(all, 0, first) {
		page.Leaves = append(page.Leaves, view.Leaf{Title: catalog.Title(l, s.Setting), Blocks: statisticsBlocks(l, s)})
	}
	return page
}

func statisticsBlocks(l messages.Language, s history.Statistics) []view.Block {
	const mostPlotted = 100
	best, median := "–", "–"
	if least, middle, ok := s.BestAndMedian(); ok {
		best, median = text.Tenths(least), text.Tenths(middle)
	}
	blocks := []view.Block{{Figures: []framework.Figure{
		{Name: l.Word("statistics.played"), Value: strconv.Itoa(s.Played)},
		{Name: l.Word("statistics.won"), Value: l.Say(messages.New("statistics.share").Int("Won", s.Won).Int("Percent", 100*s.Won/max(s.Played, 1)))},
		{Name: l.Word("statistics.streak"), Value: strconv.Itoa(s.Streak)},
		{Name: l.Word("statistics.best-streak"), Value: strconv.Itoa(s.BestStreak)},
		{Name: l.Word("statistics.best-time"), Value: best},
		{Name: l.Word("statistics.median-time"), Value: median},
	}}}
	if len(s.Times) > 0 {
		series := &view.Series{Caption: l.Word("statistics.times"), Times: s.Times[max(len(s.Times)-mostPlotted, 0):]}
		blocks = append(blocks, view.Block{Series: series})
	}
	return blocks
}
