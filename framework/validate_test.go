package framework

import (
	"context"
	"strings"
	"testing"
)

func TestACourseOrAMetricThatCouldNotWorkIsRefused(t *testing.T) {
	for want, p := range map[string]Plugin{
		"each lesson":       {Course: Course{Lessons: []Lesson{{Name: "one"}}}},
		"each drill":        {Course: Course{Drills: []Drill{{Theme: "pairs"}}}},
		`metric "seconds"`:  {Scoring: Scoring{Metrics: []Metric{{Key: "seconds", Name: "Seconds"}}}},
		`metric "repeated"`: {Scoring: Scoring{Metrics: []Metric{{Key: "repeated", Name: "A"}, {Key: "repeated", Name: "B"}}}},
	} {
		p.Name, p.Verbs, p.Deal = "Nim", []Verb{{Name: "take"}}, func(context.Context, Setup) (Game, error) { return nil, context.Canceled }
		if err := p.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
