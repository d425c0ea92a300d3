package consoleui

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/text"
)

// RunJSON plays for a program: commands in, and one JSON object a line out.
func RunJSON(config control.Config, streams Streams) error {
	return newDialogue(config, streams, false).converse(func(r reply) error { return text.WriteJSON(streams.Out, newGameObject(r)) })
}

// gameObject is the game after a command. Programs rely on its keys.
type gameObject struct {
	Game    int             `json:"game"`
	State   framework.State `json:"state"`
	Board   []string        `json:"board"`
	Status  statusObject    `json:"status"`
	Score   int             `json:"score"`
	Message string          `json:"message,omitempty"`
	Error   string          `json:"error,omitempty"`
	Suggest string          `json:"suggest,omitempty"`
	// Odds has a row for each of the board, with null for a square without odds.
	Odds [][]*float64 `json:"odds,omitempty"`
	*proofObject
	// Survival is the chance of coming through all the guesses of a game under review.
	Survival *float64 `json:"survival,omitempty"`
	// Figures are those of a game that has ended, or is being replayed.
	Figures map[string]float64 `json:"figures,omitempty"`
	// Labels and Notes have a row for each of the board, once any square has one.
	Labels  [][]string     `json:"labels,omitempty"`
	Notes   [][]string     `json:"notes,omitempty"`
	Headers *headersObject `json:"headers,omitempty"`
	// Warning says what is not being saved, and Replay where an open replay stands.
	Warning string        `json:"warning,omitempty"`
	Replay  *replayObject `json:"replay,omitempty"`
}

type headersObject struct {
	Rows [][]string `json:"rows"`
	Cols [][]string `json:"cols"`
}

// headersOf returns nil for a game that has none.
func headersOf(shown scene.Scene) *headersObject {
	rows, cols := shown.Headers()
	if rows == nil && cols == nil {
		return nil
	}
	labels := func(headers scene.Headers) [][]string {
		all := make([][]string, len(headers))
		for i, h := range headers {
			all[i] = h.Labels
		}
		return all
	}
	return &headersObject{Rows: labels(rows), Cols: labels(cols)}
}

// decorOf returns one text of each square's decor, or nil if no square has it.
func decorOf(shown scene.Scene, text func(scene.Square) string) [][]string {
	if !shown.Game.Decorated() {
		return nil
	}
	all := eachSquare(shown, text, slices.Clone)
	if !slices.ContainsFunc(all, func(row []string) bool { return slices.Max(row) != "" }) {
		return nil
	}
	return all
}

type replayObject struct {
	Move  int `json:"move"`
	Moves int `json:"moves"`
}

func newGameObject(r reply) gameObject {
	shown := r.Scene
	object := gameObject{
		Game: r.Number, State: shown.Game.OwnState(), Status: statusObject{shown}, Score: shown.Game.Score(), Error: r.Refusal, Warning: r.Warning,
		Figures: r.Measures,
	}
	if r.Replay != nil {
		object.Replay, object.Survival = &replayObject{Move: r.Replay.Played, Moves: r.Replay.Len}, r.Replay.Survival
	}
	// Advice stays on the board until the next move, but answers only one command.
	if r.Changed && r.Refusal == "" {
		r.told, object.proofObject = slices.Insert(r.told, 0, r.Message), proofOf(shown.Advice.Proof)
		if suggested := shown.Advice.Suggest; suggested != nil {
			object.Suggest = shown.Game.Grammar().Format(*suggested)
		}
	}
	object.Message = strings.TrimSpace(strings.Join(r.told, "\n"))
	object.Board = eachSquare(shown, func(square scene.Square) rune { return square.Char }, func(row []rune) string { return string(row) })
	object.Labels = decorOf(shown, func(square scene.Square) string { return square.Label })
	object.Notes, object.Headers = decorOf(shown, func(square scene.Square) string { return square.Notes }), headersOf(shown)
	if shown.Advice.Odds != nil {
		object.Odds = eachSquare(shown, func(square scene.Square) *float64 {
			if !square.HasOdds {
				return nil
			}
			return &square.Odds
		}, slices.Clone)
	}
	return object
}

// eachSquare converts every square of a scene, and then every row of those. The
// slice that row is given is valid only during the call.
func eachSquare[S, R any](shown scene.Scene, square func(scene.Square) S, row func([]S) R) []R {
	rows, cols := shown.Game.Size()
	all, one := make([]R, rows), make([]S, cols)
	for r := range rows {
		for c := range cols {
			one[c] = square(shown.Square(framework.Point{Row: r, Col: c}))
		}
		all[r] = row(one)
	}
	return all
}

// statusObject keeps the counters in the order of the status panel.
type statusObject struct{ scene scene.Scene }

func (s statusObject) MarshalJSON() ([]byte, error) {
	out := []byte{'{'}
	for _, stat := range s.scene.Counters() {
		name, err := json.Marshal(stat.Name)
		if err != nil {
			return nil, err
		}
		out = fmt.Appendf(out, "%s:%d,", name, stat.Value)
	}
	return fmt.Appendf(out, `"Time":%s}`, strconv.FormatFloat(seconds(s.scene.Clock), 'f', -1, 64)), nil
}
