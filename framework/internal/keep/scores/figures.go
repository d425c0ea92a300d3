package scores

import (
	"context"
	"math"
	"slices"
	"strconv"
	"sync"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/cell"
	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/progress"
)

// mostMeasured is how many scores without figures get them from their replays, from the latest.
const mostMeasured = 2000

// Metrics returns those that are kept with a score.
func (b Book) Metrics() []framework.Metric {
	return slices.DeleteFunc(slices.Clone(b.Plugin.Scoring.Metrics), func(m framework.Metric) bool { return !m.Kept && !m.Trend })
}

// Figures are the values of a book's metrics, in their order, with NaN for one that is not known.
// They are nil if none is.
type Figures []float64

// FiguresOf picks them from a game's measures.
func (b Book) FiguresOf(all guard.Measures) (figures Figures) {
	measures := all.Values()
	if len(measures) == 0 {
		return nil
	}
	for _, m := range b.Metrics() {
		value, known := measures[m.Key]
		if !known {
			value = math.NaN()
		}
		figures = append(figures, value)
	}
	return figures
}

// At returns one of them, or false.
func (f Figures) At(metric int) (float64, bool) {
	if metric >= len(f) || math.IsNaN(f[metric]) {
		return 0, false
	}
	return f[metric], true
}

// fields spells so many of them for a file.
func (f Figures) fields(count int) []string {
	const precision = 1e4
	fields := make([]string, count)
	for i := range fields {
		if value, known := f.At(i); known {
			fields[i] = strconv.FormatFloat(math.Round(value*precision)/precision, 'f', -1, 64)
		}
	}
	return fields
}

// parseFigures passes over what is no number, as a player's own column may have the name.
func parseFigures(fields []string) (figures Figures) {
	for i, field := range fields {
		if field == "" {
			continue
		}
		if value, err := store.ParseNumber(field); err == nil && !math.IsInf(value, 0) {
			if figures == nil {
				figures = slices.Repeat(Figures{math.NaN()}, len(fields))
			}
			figures[i] = value
		}
	}
	return figures
}

// Measured remembers what replays have given, by the ID of their score. Any goroutine may use it.
type Measured struct {
	mutex   sync.Mutex
	figures map[string]Figures
}

// Complete gives the scores that were saved without figures those that their replays can give.
func (m *Measured) Complete(ctx context.Context, l List) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.figures == nil {
		m.figures = map[string]Figures{}
	}
	if len(l.book.Metrics()) == 0 {
		return nil
	}
	for i, done := len(l.Scores)-1, 0; i >= 0 && done < mostMeasured; i-- {
		s := &l.Scores[i]
		if s.Figures != nil {
			continue
		}
		figures, known := m.figures[s.ID]
		if !known {
			figures = l.book.measure(ctx, *s)
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		s.Figures, m.figures[s.ID], done = figures, figures, done+1
		progress.Report(ctx, float64(done)/float64(min(len(l.Scores), mostMeasured)))
	}
	return nil
}

// measure returns nil for a replay that is lost or damaged, which watching it would report.
func (b Book) measure(ctx context.Context, s Score) Figures {
	r, err := record.Load(b.ReplayPath(s))
	if err != nil {
		return nil
	}
	t, err := gamefile.Replay(ctx, b.Plugin, b.Catalog, r, func(error) {})
	if err != nil {
		return nil
	}
	return b.FiguresOf(t.Game().Measure(r.Effort()))
}

// Rows returns the scores for a spreadsheet, group by group, under a heading.
func (l List) Rows() [][]string {
	metrics := l.book.Metrics()
	rows := [][]string{{"Rank", "Name", "Seconds", "Score", "Game", "Date", "Setting", "Result", "Standing", "Moves"}}
	for _, m := range metrics {
		rows[0] = append(rows[0], m.Name)
	}
	for _, group := range l.Groups() {
		for _, s := range group.Scores {
			rows = append(rows, append([]string{
				strconv.Itoa(s.Place), cell.Text(s.Name), store.Seconds(s.Time), strconv.Itoa(s.Score), strconv.Itoa(s.Number), s.Date.Format(time.DateTime),
				cell.Text(string(s.Setting)), cell.Text(string(s.State)), s.Standing.String(), s.movesField(),
			}, s.Figures.fields(len(metrics))...))
		}
	}
	return rows
}
