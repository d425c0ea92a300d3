package consoleui

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/record"
	"example.com/gridgame/framework/internal/session"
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

func statisticsText(s *session.Session) string {
	var parts []string
	for _, statistics := range s.Statistics() {
		parts = append(parts, s.Catalog().Title(statistics.Setting)+"\n"+figuresText(statistics.Figures()))
	}
	return strings.Join(parts, "\n\n")
}

// reviewText lists the moves of a game, each with its verdict where the game can
// give one. It may run on any goroutine.
func reviewText(ctx context.Context, s *session.Session, game record.Record) (string, error) {
	r, err := s.Replay(ctx, game)
	if err != nil {
		return "", err
	}
	if reviewer := r.Reviewer(); reviewer != nil {
		if r.Review, err = reviewer(ctx); err != nil {
			return "", err
		}
	}
	var lines strings.Builder
	for i := range r.Len() {
		fmt.Fprintln(&lines, r.Describe(i))
	}
	return strings.TrimSpace(lines.String() + r.Review.Summary()), nil
}
