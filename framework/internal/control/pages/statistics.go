package pages

import (
	"slices"
	"strconv"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/history"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/play/view"
)

// mostPlotted is how many of the latest values a plot has.
const mostPlotted = 100

// Statistics has a leaf for each setting that has been played, with the current one first,
// played or not.
func Statistics(l messages.Language, book scores.Book, saved scores.List, all []history.Statistics, current options.Setting) view.Sheet {
	first := history.Statistics{Setting: current}
	if at := slices.IndexFunc(all, func(s history.Statistics) bool { return s.Setting == current }); at >= 0 {
		first = all[at]
		all = slices.Delete(all, at, at+1)
	}
	order := book.Catalog.SettingOrder()
	slices.SortFunc(all, func(a, b history.Statistics) int { return order(a.Setting, b.Setting) })
	page := view.Sheet{Title: l.Word("action.statistics"), Page: true}
	for _, s := range slices.Insert(all, 0, first) {
		blocks := statisticsBlocks(l, s)
		for i, m := range book.Metrics() {
			if values := trendOf(saved, s.Setting, i); m.Trend && len(values) > 0 {
				format := func(value float64) string { return MetricValue(l, m, value) }
				best := l.Say(messages.New("statistics.best").With("Figure", MetricName(l, m)))
				blocks[0].Figures = append(blocks[0].Figures, scene.Figure{Name: best, Value: format(slices.Max(values))})
				blocks = append(blocks, plot(l.Say(messages.New("statistics.trend").With("Figure", MetricName(l, m))), values, format))
			}
		}
		page.Leaves = append(page.Leaves, view.Leaf{Title: book.Catalog.Title(l, s.Setting), Blocks: blocks})
	}
	return page
}

// trendOf returns one figure of each clean score of a setting, oldest first.
func trendOf(saved scores.List, setting options.Setting, metric int) (values []float64) {
	for _, s := range saved.Scores {
		if value, known := s.Figures.At(metric); known && s.Setting == setting && s.Standing == record.Clean {
			values = append(values, value)
		}
	}
	return values
}

func plot(caption string, values []float64, format func(float64) string) view.Block {
	return view.Block{Series: &view.Series{Caption: caption, Values: values[max(len(values)-mostPlotted, 0):], Format: format}}
}

func statisticsBlocks(l messages.Language, s history.Statistics) []view.Block {
	best, median := unknown, unknown
	if least, middle, ok := s.BestAndMedian(); ok {
		best, median = l.Tenths(least), l.Tenths(middle)
	}
	blocks := []view.Block{{Figures: []scene.Figure{
		{Name: l.Word("statistics.played"), Value: strconv.Itoa(s.Played)},
		{Name: l.Word("statistics.won"), Value: l.Say(messages.New("statistics.share").Int("Won", s.Won).Int("Percent", 100*s.Won/max(s.Played, 1)))},
		{Name: l.Word("statistics.streak"), Value: strconv.Itoa(s.Streak)},
		{Name: l.Word("statistics.best-streak"), Value: strconv.Itoa(s.BestStreak)},
		{Name: l.Word("statistics.best-time"), Value: best},
		{Name: l.Word("statistics.median-time"), Value: median},
	}}}
	if len(s.Times) == 0 {
		return blocks
	}
	seconds := make([]float64, len(s.Times))
	for i, took := range s.Times {
		seconds[i] = took.Seconds()
	}
	return append(blocks, plot(l.Word("statistics.times"), seconds, func(value float64) string { return MetricValue(l, framework.Metric{Time: true}, value) }))
}
