package consoleui

import (
	"context"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/consoleui/widget"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/text"
)

// columns lines up rows of text. The columns in right are aligned to the right.
func columns(rows [][]string, right []int) string {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], ansi.StringWidth(cell))
		}
	}
	lines := make([]string, len(rows))
	for n, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			gap := strings.Repeat(" ", widths[i]-ansi.StringWidth(cell))
			if slices.Contains(right, i) {
				cell, gap = gap, cell
			}
			line.WriteString(cell + gap + "  ")
		}
		lines[n] = strings.TrimRight(line.String(), " ")
	}
	return strings.Join(lines, "\n")
}

// figuresText returns figures on one line, as in "Moves 3, Time 0:07".
func figuresText(figures []framework.Figure) string {
	parts := make([]string, len(figures))
	for i, figure := range figures {
		parts[i] = text.Printable(figure.Name + " " + figure.Value)
	}
	return strings.Join(parts, ", ")
}

// table returns a heading, and rows lined up under it.
func table(heading string, rows [][]string) []widget.Line {
	return append(widget.Lines(widget.Heading, heading), widget.Lines(widget.Normal, columns(rows, nil))...)
}

// plain returns a report as text without its tones.
func plain(report []widget.Line) string {
	lines := make([]string, len(report))
	for i, line := range report {
		lines[i] = line.Text
	}
	return strings.Join(lines, "\n")
}

func statisticsReport(s *session.Session) []widget.Line {
	var report []widget.Line
	for _, statistics := range s.Statistics() {
		var rows [][]string
		for _, figure := range statistics.Figures() {
			rows = append(rows, []string{"", figure.Name, figure.Value})
		}
		report = append(append(report, widget.Line{}), table(s.Catalog().Title(statistics.Setting), rows)...)
	}
	return report[1:]
}

// reviewReport lists the moves of a game, each with its verdict where the game can
// give one, and picks out the mistakes. It may run on any goroutine.
func reviewReport(ctx context.Context, s *session.Session, game record.Record) ([]widget.Line, error) {
	r, err := s.Replay(ctx, game)
	if err != nil {
		return nil, err
	}
	if reviewer := r.Reviewer(); reviewer != nil {
		r.Review, err = reviewer(ctx)
		if err != nil {
			return nil, err
		}
	}
	report := make([]widget.Line, r.Len())
	for i := range report {
		report[i].Text = r.Describe(i)
		if r.Review != nil && r.Review[i].Mistake {
			report[i].Tone = widget.Picked
		}
	}
	if summary := r.Review.Summary(); summary != "" {
		report = append(report, widget.Line{Text: summary, Tone: widget.Heading})
	}
	return report, nil
}
