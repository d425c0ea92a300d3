package chooser

import (
	"testing"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/history"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/unfinished"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/daily"
	"example.com/gridgame/framework/internal/testgame"
)

func TestACardSaysWhatIsUnfinishedAndWhetherTodaysBoardIsWon(t *testing.T) {
	now, p := time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC), testgame.Plugin(testgame.Config{})
	game := Game{
		Name: "Dig", Folder: resources.Folder(t.TempDir()),
		Plugin: func() framework.Plugin { return p }, About: func(messages.Language) string { return "Dig." },
	}
	want := func(standing string, today int) {
		t.Helper()
		page := Page(messages.Language{}, []Game{game}, now)
		if got := page.Table().Row(0).Cells[1]; got != standing || game.Today(now) != today {
			t.Errorf("the card says %q and opens board %d, want %q and %d", got, game.Today(now), standing, today)
		}
	}
	today := daily.Number(now, p.LastBoard())
	want("", today)

	played := history.Open(game.Folder, func(err error) { t.Error(err) })
	end := func(number int, state framework.State) {
		played.Note(history.Play{ID: record.NewID(), Board: record.NewID(), Number: number, Moves: 3, State: state}, now)
		testgame.Must(t, played.Flush(t.Context()))
	}
	end(today, framework.Failed)
	end(today%p.LastBoard()+1, framework.Solved)
	want("", today)
	end(today, framework.Solved)
	want("Today's board ✓", today)

	left := unfinished.NewSlot(game.Folder)
	testgame.Must(t, left.Write(record.Record{Plugin: "Dig", ID: record.NewID(), Setup: framework.Setup{Number: today}}.Encode()))
	left.Release()
	want("unfinished Today's board ✓", 0)
}
