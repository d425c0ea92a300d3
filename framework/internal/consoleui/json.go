package consoleui

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/text"
)

// RunJSON plays for a program: commands in, and one JSON object a line out.
func RunJSON(config session.Config, streams Streams) error {
	d := newDialogue(config, session.Manner{}, streams)
	return d.converse(objects{d})
}

// objects is JSON mode, whose slow work is done on the spot.
type objects struct{ *dialogue }

func (objects) settle() {}

func (objects) await(read func() (string, error)) (string, error) { return read() }

func (o objects) show(r reply) error { return text.WriteJSON(o.Out, newGameObject(o.session, r)) }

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
}

func newGameObject(s *session.Session, r reply) gameObject {
	shown := s.Scene()
	object := gameObject{Game: s.Setup().Number, State: s.State(), Status: statusObject{shown}, Score: shown.Game.Score()}
	// Advice stays on the board until the next move, but answers only one command.
	switch {
	case r.refusal != nil:
		object.Error = r.refusal.Error()
	case r.changed:
		r.told = slices.Insert(r.told, 0, shown.Message())
		if move := shown.Advice.Suggest; move != nil {
			object.Suggest = record.FormatMove(*move)
		}
	}
	object.Message = strings.TrimSpace(strings.Join(r.told, "\n"))
	object.Board = eachSquare(shown, func(square scene.Square) rune { return square.Char }, func(row []rune) string { return string(row) })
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
