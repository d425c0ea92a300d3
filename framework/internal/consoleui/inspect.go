package consoleui

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// Inspected is the figures of the game in a file.
type Inspected struct {
	File, Player string
	Rows, Cols   int
	State        framework.State
	Took         time.Duration
	Clicks       framework.Clicks
	Measures     map[string]float64
}

// inspectedObject is that in JSON, where the measures follow. Programs rely on its keys.
type inspectedObject struct {
	File      string          `json:"file"`
	Cols      int             `json:"cols"`
	Rows      int             `json:"rows"`
	State     framework.State `json:"state"`
	Seconds   float64         `json:"seconds"`
	Left      int             `json:"left"`
	Right     int             `json:"right"`
	Double    int             `json:"double"`
	Effective int             `json:"effective"`
	Player    string          `json:"player"`
}

// WriteInspectedJSON writes one line: the figures, or else why there are none.
func WriteInspectedJSON(w io.Writer, one Inspected, refusal error) error {
	if refusal != nil {
		return text.WriteJSON(w, map[string]string{"file": one.File, "error": refusal.Error()})
	}
	object, err := json.Marshal(inspectedObject{
		File: one.File, Cols: one.Cols, Rows: one.Rows, State: one.State, Seconds: seconds(one.Took),
		Left: one.Clicks.Left, Right: one.Clicks.Right, Double: one.Clicks.Double, Effective: one.Clicks.Effective, Player: one.Player,
	})
	measures, measuresErr := json.Marshal(one.Measures)
	if err := cmp.Or(err, measuresErr); err != nil {
		return err
	}
	if len(one.Measures) > 0 {
		object = slices.Concat(object[:len(object)-1], []byte{','}, measures[1:])
	}
	return text.WriteJSON(w, json.RawMessage(object))
}

// InspectedText returns a table with a row for each file.
func InspectedText(l messages.Language, metrics []framework.Metric, all []Inspected) string {
	heading := []string{l.Word("save.field"), l.Word("offer.nobody"), l.Word("inspect.size"), l.Word("inspect.state"), l.Word("inspect.seconds"), l.Word("inspect.clicks")}
	const numbersFrom = 4
	for _, m := range metrics {
		heading = append(heading, pages.MetricName(l, m))
	}
	rows := [][]string{heading}
	for _, one := range all {
		row := []string{
			text.Printable(one.File), text.Printable(one.Player), fmt.Sprintf("%dx%d", one.Cols, one.Rows), text.Printable(string(one.State)),
			l.Decimal(one.Took.Seconds(), 3), fmt.Sprintf("%d+%d+%d", one.Clicks.Left, one.Clicks.Right, one.Clicks.Double),
		}
		for _, m := range metrics {
			row = append(row, "–")
			if value, known := one.Measures[m.Key]; known {
				row[len(row)-1] = pages.MetricValue(l, m, value)
			}
		}
		rows = append(rows, row)
	}
	columns, lines := make([]view.Column, len(heading)), []string{}
	for i := range columns {
		columns[i].Right = i >= numbersFrom
	}
	for _, line := range aligned(rows, columns) {
		lines = append(lines, line.Text)
	}
	return strings.Join(lines, "\n")
}
