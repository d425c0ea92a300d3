package pages

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// scoreColumn is a column of the scores, with how it is written, and its order from the best.
type scoreColumn struct {
	view.Column
	cell    func(*scores.Score) string
	compare func(a, b *scores.Score) int
}

func by[T cmp.Ordered](key func(*scores.Score) T) func(a, b *scores.Score) int {
	return func(a, b *scores.Score) int { return cmp.Compare(key(a), key(b)) }
}

// counting returns a column of whole numbers, whose best is the lowest times sign.
func counting(title string, width, sign int, count func(*scores.Score) int) scoreColumn {
	return scoreColumn{
		Column:  view.Column{Title: title, Width: width, Right: true},
		cell:    func(s *scores.Score) string { return strconv.Itoa(count(s)) },
		compare: by(func(s *scores.Score) int { return sign * count(s) }),
	}
}

func scoreColumns(l messages.Language, book scores.Book, how ScoreView) []scoreColumn {
	columns := []scoreColumn{
		counting("#", 3, 1, func(s *scores.Score) int { return s.Place }),
		{view.Column{Title: l.Word("scores.name")}, func(s *scores.Score) string { return text.Printable(s.Name) },
			by(func(s *scores.Score) string { return strings.ToLower(s.Name) })},
		{view.Column{Title: l.Word("stat.time"), Width: 7, Right: true}, func(s *scores.Score) string { return l.Tenths(s.Time) },
			by(func(s *scores.Score) time.Duration { return s.Time })},
	}
	if !how.NoDetails {
		columns = append(columns, detailColumns(l, book)...)
	}
	for i, m := range book.Metrics() {
		if !how.NoFigures {
			columns = append(columns, figureColumn(l, m, i))
		}
	}
	return columns
}

func detailColumns(l messages.Language, book scores.Book) []scoreColumn {
	points := counting(l.Word("stat.score"), 6, -1, func(s *scores.Score) int { return s.Score })
	if book.Plugin.Scoring.Ranking == framework.ByMoves {
		points = counting(l.Word("stat.moves"), 6, 1, func(s *scores.Score) int { return s.Moves })
	}
	game := counting(l.Word("scores.game"), 5, 1, func(s *scores.Score) int { return s.Number })
	game.cell = func(s *scores.Score) string {
		if s.Number == 0 {
			return unknown
		}
		return strconv.Itoa(s.Number)
	}
	standings := max(text.Width(Standing(l, record.Aided)), text.Width(Standing(l, record.Repeat)))
	return []scoreColumn{
		points, game,
		{view.Column{Title: l.Word("scores.date"), Width: 10}, func(s *scores.Score) string { return l.Date(s.Date) },
			by(func(s *scores.Score) int64 { return -s.Date.Unix() })},
		{view.Column{Width: standings}, func(s *scores.Score) string { return Standing(l, s.Standing) },
			by(func(s *scores.Score) record.Standing { return s.Standing })},
	}
}

// unknown stands for a value that there is none of.
const unknown = "–"

func figureColumn(l messages.Language, m framework.Metric, at int) scoreColumn {
	return scoreColumn{
		Column: view.Column{Title: MetricName(l, m), Width: 4, Right: true},
		cell: func(s *scores.Score) string {
			if value, known := s.Figures.At(at); known {
				return MetricValue(l, m, value)
			}
			return unknown
		},
		compare: by(func(s *scores.Score) float64 {
			if value, known := s.Figures.At(at); known {
				return -value
			}
			return math.Inf(1)
		}),
	}
}
