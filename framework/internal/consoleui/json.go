package consoleui

import (
	"slices"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/text"
)

// RunJSON plays for a program: commands in, and one JSON object a line out.
func RunJSON(config control.Config, streams Streams) error {
	return newDialogue(config, streams, false).converse(func(r reply) error { return text.WriteJSON(streams.Out, frameOf(r)) })
}

// frameOf returns the game after a command. Programs rely on its keys.
func frameOf(r reply) (o object) {
	shown, board := r.Scene, boardOf(r.Scene)
	o = with(o, "game", r.Number)
	o = with(o, "state", shown.Game.OwnState())
	o = with(o, "board", board.chars)
	o = with(o, "status", statusOf(shown))
	o = with(o, "score", shown.Game.Score())
	// Advice stays on the board until the next move, but answers only one command.
	var advice framework.Advice
	if r.Changed && r.Refusal == "" {
		advice, r.told = shown.Advice, slices.Insert(r.told, 0, r.Message)
	}
	o = withText(o, "message", strings.TrimSpace(strings.Join(r.told, "\n")))
	o = withText(o, "error", r.Refusal)
	if advice.Suggest != nil {
		o = with(o, "suggest", shown.Game.Grammar().Format(*advice.Suggest))
	}
	o = withRows(o, "odds", board.odds)
	o = withAdvice(o, advice)
	if r.Replay != nil && r.Replay.Survival != nil {
		o = with(o, "survival", r.Replay.Survival)
	}
	if figures := r.Measures.Values(); figures != nil {
		o = with(o, "figures", figures)
	}
	o = withRows(o, "labels", board.labels)
	o = withRows(o, "notes", board.notes)
	o = withHeaders(o, shown)
	o = withText(o, "warning", r.Warning)
	if r.Replay != nil {
		o = with(o, "replay", with(with(nil, "move", r.Replay.Played), "moves", r.Replay.Len))
	}
	return o
}

// withText leaves out an empty text.
func withText(o object, key, value string) object {
	if value == "" {
		return o
	}
	return with(o, key, value)
}

// withRows leaves out a table that no square has anything for.
func withRows[T any](o object, key string, rows [][]T) object {
	if rows == nil {
		return o
	}
	return with(o, key, rows)
}

// statusOf keeps the counters in the order of the status panel.
func statusOf(shown scene.Scene) (o object) {
	for _, stat := range shown.Counters() {
		o = with(o, stat.Name, stat.Value)
	}
	return with(o, "Time", seconds(shown.Clock))
}

func withAdvice(o object, advice framework.Advice) object {
	o = withLists(o, advice.Lists)
	if advice.Proof == nil {
		return o
	}
	steps := make([]object, len(advice.Proof.Steps))
	for i, step := range advice.Proof.Steps {
		steps[i] = withLists(nil, step.Lists)
		steps[i] = with(steps[i], "pattern", step.Pattern)
		steps[i] = with(steps[i], "text", step.Text)
	}
	return with(o, "steps", steps)
}

func withHeaders(o object, shown scene.Scene) object {
	rows, cols := shown.Headers()
	if rows == nil && cols == nil {
		return o
	}
	labels := func(headers scene.Headers) [][]string {
		all := make([][]string, len(headers))
		for i, h := range headers {
			all[i] = h.Labels
		}
		return all
	}
	return with(o, "headers", with(with(nil, "rows", labels(rows)), "cols", labels(cols)))
}

// jsonBoard is what JSON says of the squares, row by row. A table is nil until a square has
// something for it.
type jsonBoard struct {
	chars         []string
	labels, notes [][]string
	// odds has nil for a square without any.
	odds [][]*float64
}

func boardOf(shown scene.Scene) (b jsonBoard) {
	rows, cols := shown.Game.Size()
	b.chars = make([]string, rows)
	if shown.Advice.Odds != nil {
		b.odds = newTable[*float64](rows, cols)
	}
	chars := make([]rune, cols)
	for row := range rows {
		for col := range cols {
			at := framework.Point{Row: row, Col: col}
			square := shown.Square(at)
			chars[col] = square.Char
			b.labels = filled(b.labels, shown, at, square.Label)
			b.notes = filled(b.notes, shown, at, square.Notes)
			if square.HasOdds {
				b.odds[row][col] = new(square.Odds)
			}
		}
		b.chars[row] = string(chars)
	}
	return b
}

// filled puts a value into a table, which it makes for the first one that is not zero.
func filled[T comparable](table [][]T, shown scene.Scene, at framework.Point, value T) [][]T {
	var zero T
	if value == zero {
		return table
	}
	if table == nil {
		table = newTable[T](shown.Game.Size())
	}
	table[at.Row][at.Col] = value
	return table
}

func newTable[T any](rows, cols int) [][]T {
	table := make([][]T, rows)
	for row := range table {
		table[row] = make([]T, cols)
	}
	return table
}
