package consoleui

import (
	"io"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/text"
)

// scoreObject is a score in JSON. Programs rely on its keys.
type scoreObject struct {
	Name    string             `json:"name"`
	Score   int                `json:"score"`
	Seconds float64            `json:"seconds"`
	Game    int                `json:"game"`
	Aided   bool               `json:"aided"`
	Repeat  bool               `json:"repeat"`
	Rank    int                `json:"rank"`
	State   framework.State    `json:"state"`
	Date    time.Time          `json:"date"`
	Setting framework.Options  `json:"setting"`
	Start   []int              `json:"start,omitempty"`
	Moves   int                `json:"moves,omitempty"`
	Replay  string             `json:"replay"`
	Figures map[string]float64 `json:"figures,omitempty"`
	// OtherRules is true for a score that was made before the game's script was changed.
	OtherRules bool `json:"other_rules,omitempty"`
}

// WriteScoresJSON writes one object a line, group by group and best first.
func WriteScoresJSON(w io.Writer, metrics []framework.Metric, list scores.List) error {
	for _, group := range list.Groups() {
		setting := group.Scores[0].Setting.Options()
		for _, s := range group.Scores {
			object := scoreObject{
				Name: s.Name, Score: s.Score, Seconds: seconds(s.Time), Game: s.Number,
				Aided: s.Standing != record.Clean, Repeat: s.Standing == record.Repeat,
				Rank: s.Place, State: s.State, Date: s.Date, Setting: setting, Moves: s.Moves, Replay: s.ID, Figures: map[string]float64{},
				OtherRules: group.OtherRules,
			}
			for i, m := range metrics {
				if value, known := s.Figures.At(i); known {
					object.Figures[m.Key] = value
				}
			}
			if s.Start != nil {
				object.Start = []int{s.Start.Row + 1, s.Start.Col + 1}
			}
			if err := text.WriteJSON(w, object); err != nil {
				return err
			}
		}
	}
	return nil
}

// seconds converts from milliseconds, so that JSON shows no stray digits.
func seconds(d time.Duration) float64 { return float64(d.Milliseconds()) / 1000 }
