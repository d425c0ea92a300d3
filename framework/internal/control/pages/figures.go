package pages

import (
	"strings"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/text"
)

// MetricName returns a metric's.
func MetricName(l messages.Language, m framework.Metric) string {
	return l.Say(messages.Label("stat", m.Name))
}

// MetricValue writes a value of a metric.
func MetricValue(l messages.Language, m framework.Metric, value float64) string {
	const longest = 1e9 // More seconds would not fit a Duration.
	if m.Time {
		return l.Tenths(time.Duration(min(value, longest) * float64(time.Second)))
	}
	return l.Decimal(value, m.Decimals)
}

// Figures returns those of a game's measures that are shown when it ends.
func Figures(l messages.Language, metrics []framework.Metric, all guard.Measures) (figures []scene.Figure) {
	for _, m := range all {
		if m.Text != "" {
			figures = append(figures, scene.Figure{Name: l.Say(messages.Label("stat", m.Key)), Value: text.Printable(m.Text)})
		}
	}
	measures := all.Values()
	for _, m := range metrics {
		if value, known := measures[m.Key]; known && m.Shown {
			figures = append(figures, scene.Figure{Name: MetricName(l, m), Value: MetricValue(l, m, value), Help: l.Say(messages.Plain("metric."+text.Slug(m.Name), m.Help))})
		}
	}
	return figures
}

// InLine puts figures on one line, with something between them.
func InLine(figures []scene.Figure, between string) string {
	parts := make([]string, len(figures))
	for i, figure := range figures {
		parts[i] = strings.TrimSpace(figure.Name + " " + figure.Value)
	}
	return strings.Join(parts, between)
}
