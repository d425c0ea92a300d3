package timeline

import (
	"slices"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/testgame"
)

func TestUndoingALongGameReplaysLittle(t *testing.T) {
	const moves = 100_000
	calls := map[string]int{}
	line := mustDeal(t, testgame.Config{Hook: func(code string) { calls[code]++ }}, 4,
		slices.Repeat([]framework.Move{testgame.Flag(1)}, moves)...)
	if calls["Clone"] > 30 {
		t.Errorf("opening made %d copies", calls["Clone"])
	}
	for range moves {
		play(t, line, testgame.Flag(2))
	}
	if len(line.checkpoints) > 30 {
		t.Errorf("%d copies are kept", len(line.checkpoints))
	}
	clear(calls)
	const undone = 5000
	for range undone {
		testgame.Must(t, line.Seek(line.Played()-1))
	}
	if each := calls["Play"] / undone; each > checkpointEvery || calls["Deal"] > 0 {
		t.Errorf("an undo replays %d moves, after %d deals", each, calls["Deal"])
	}
}
