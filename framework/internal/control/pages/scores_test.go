package pages

import (
	"slices"
	"testing"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/messages"
)

func TestAScoreIsShownAsText(t *testing.T) {
	score := &scores.Score{
		Result: framework.Result{Score: -2, Time: 500 * time.Millisecond}, Name: "=1+1,\"a\"\tb", Place: 2,
		Date: time.Date(2026, 12, 25, 0, 0, 0, 0, time.UTC), Standing: record.Aided,
	}
	want := []string{"2", `=1+1,"a"\tb`, "0:00.5", "-2", "–", "2026-12-25", "aided"}
	if got := (scoreLine{score: score}).row(scoreColumns(messages.Language{}, scores.Book{}, ScoreView{})).Cells; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
