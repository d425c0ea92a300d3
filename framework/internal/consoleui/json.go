package consoleui

import (
	"slices"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/play/geometry"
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
	o = withRows(o, "regions", board.regions)
	o = withRows(o, "corners", board.corners)
	o = withRows(o, "edges", board.edges)
	o = withRows(o, "sides", board.sides)
	if grid := shown.Game.Geometry().Grid; grid != framework.Squares {
		o = with(o, "grid", geometry.GridNames()[grid])
	}
	o = withHeaders(o, shown.Headers())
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
		if stat.Text != "" {
			o = with(o, stat.Name, strings.TrimSpace(stat.Text))
		} else {
			o = with(o, stat.Name, stat.Value)
		}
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

// withHeaders adds the clues, if the game has any. The keys for the right and the bottom are
// there only in a game that has clues on one of those sides.
func withHeaders(o object, headers scene.Headers) object {
	if !headers.Any() {
		return o
	}
	texts := func(strip scene.Strip) [][]string {
		all := make([][]string, len(strip))
		for i, h := range strip {
			all[i] = h.Texts()
		}
		return all
	}
	sides := with(nil, "rows", texts(headers.Left))
	sides = with(sides, "cols", texts(headers.Top))
	if headers.Right != nil || headers.Bottom != nil {
		sides = with(sides, "right", texts(headers.Right))
		sides = with(sides, "bottom", texts(headers.Bottom))
	}
	return with(o, "headers", sides)
}
