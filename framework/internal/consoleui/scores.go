package consoleui

import (
	"io"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/consoleui/widget"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/text"
)

// ScoresText returns a table for each group of scores, and says where they are
// kept.
func ScoresText(book scores.Book, list scores.List) string {
	return plain(scoresReport(book, list, ""))
}

// scoresReport picks out the score with the ID fresh, if that is set.
func scoresReport(book scores.Book, list scores.List, fresh string) []widget.Line {
	var report []widget.Line
	for _, group := range list.Groups() {
		rows := [][]string{scores.Headings()}
		for _, score := range group.Scores {
			rows = append(rows, score.Shown())
		}
		lines := widget.Lines(widget.Normal, columns(rows, []int{0, 2, 3, 4}))
		lines[0].Tone = widget.Quiet
		for i, score := range group.Scores {
			if fresh != "" && score.ID == fresh {
				lines[i+1].Tone = widget.Picked
			}
		}
		report = append(report, widget.Line{Text: group.Title, Tone: widget.Heading})
		report = append(append(report, lines...), widget.Line{})
	}
	where := "Scores are kept in " + text.Printable(book.Path())
	if len(report) == 0 {
		where = "No scores yet. " + where
	}
	return append(report, widget.Line{Text: where})
}

// showScores has a front end show the session's scores.
func showScores(s *session.Session, front front, fresh string) {
	list, err := s.Scores()
	if err != nil {
		front.Refuse(err)
		return
	}
	front.showReport("Scores", scoresReport(s.Book(), list, fresh))
}

// scoreObject is a score in JSON. Programs rely on its keys.
type scoreObject struct {
	Name    string            `json:"name"`
	Score   int               `json:"score"`
	Seconds float64           `json:"seconds"`
	Game    int               `json:"game"`
	Aided   bool              `json:"aided"`
	Repeat  bool              `json:"repeat"`
	Rank    int               `json:"rank"`
	State   framework.State   `json:"state"`
	Date    time.Time         `json:"date"`
	Setting framework.Options `json:"setting"`
	Start   []int             `json:"start,omitempty"`
	Replay  string            `json:"replay"`
}

// WriteScoresJSON writes one object a line, group by group and best first.
func WriteScoresJSON(w io.Writer, list scores.List) error {
	for _, group := range list.Groups() {
		setting := group.Scores[0].Setting.Options()
		for _, s := range group.Scores {
			object := scoreObject{
				Name: s.Name, Score: s.Score, Seconds: seconds(s.Time), Game: s.Number,
				Aided: s.Standing != record.Clean, Repeat: s.Standing == record.Repeat,
				Rank: s.Place, State: s.State, Date: s.Date, Setting: setting, Replay: s.ID,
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
