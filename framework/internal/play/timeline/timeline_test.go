package timeline

import (
	"strconv"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/testgame"
)

// deal returns game 1, whose bomb is on square 1.
func deal(t testing.TB, c testgame.Config, length int, moves ...framework.Move) (*Timeline, error) {
	log := make([]move.Entry, len(moves))
	for i, m := range moves {
		log[i].Move = m
	}
	setup := framework.Setup{Number: 1, Options: framework.Options{"length": strconv.Itoa(length)}}
	return Deal(t.Context(), testgame.Plugin(c), setup, log, func(err error) { t.Error(err) })
}

func mustDeal(t testing.TB, c testgame.Config, length int, moves ...framework.Move) *Timeline {
	t.Helper()
	line, err := deal(t, c, length, moves...)
	testgame.Must(t, err)
	return line
}

func play(t testing.TB, line *Timeline, m framework.Move) {
	t.Helper()
	_, err := line.Play(move.Entry{Move: m})
	testgame.Must(t, err)
}

func want(t *testing.T, line *Timeline, board string, played, length int) {
	t.Helper()
	if got := testgame.Draw(line.Game()); got != board || line.Played() != played || line.Len() != length {
		t.Fatalf("got %s after %d of %d moves, want %s after %d of %d", got, line.Played(), line.Len(), board, played, length)
	}
}

func TestDealRefusesALogThatTheGameDoesNotTake(t *testing.T) {
	for reason, second := range map[string]framework.Move{
		"off the board":     testgame.Dig(5),
		"want dig, flag":    {Verb: "jump"},
		"column 0 is off t": testgame.Flag(0),
	} {
		_, err := deal(t, testgame.Config{}, 4, testgame.Dig(2), second)
		testgame.WantError(t, err, "move 2", reason)
	}
}

func TestDealLeavesOutAMoveThatChangesNothing(t *testing.T) {
	line := mustDeal(t, testgame.Config{}, 4, testgame.Dig(2), testgame.Dig(2), testgame.Dig(1), testgame.Dig(3))
	testgame.WantError(t, line.Idle(), "move 2", "it does nothing")
	if got := testgame.Draw(line.Game()); got != "*o.." || line.Len() != 2 {
		t.Errorf("got %s after %d moves", got, line.Len())
	}
}

func TestUndoneMovesLastUntilAnotherIsMade(t *testing.T) {
	line := mustDeal(t, testgame.Config{}, 5, testgame.Dig(2), testgame.Dig(3), testgame.Dig(4))
	testgame.Must(t, line.Seek(1))
	play(t, line, testgame.Dig(2))
	want(t, line, ".o...", 1, 3)
	play(t, line, testgame.Dig(3))
	want(t, line, ".oo..", 2, 3)
	play(t, line, testgame.Flag(1))
	want(t, line, "Foo..", 3, 3)
}

func TestALogThatWasHandedOutNeverChanges(t *testing.T) {
	line := mustDeal(t, testgame.Config{}, 5, testgame.Dig(2), testgame.Dig(3))
	log := line.Log()
	testgame.Must(t, line.Seek(1))
	line.Log()
	play(t, line, testgame.Flag(1))
	if log[1].Move != testgame.Dig(3) {
		t.Errorf("it became %v", log)
	}
}

func TestAPanicLeavesNoHalfMove(t *testing.T) {
	for _, noClone := range []bool{false, true} {
		armed := false
		line := mustDeal(t, testgame.Config{NoClone: noClone, Hook: func(code string) {
			if code == "Play" && armed {
				armed = false
				panic("oops")
			}
		}}, 4, testgame.Dig(2), testgame.Flag(1))

		armed = true
		_, err := line.Play(move.Entry{Move: testgame.Dig(3)})
		testgame.WantError(t, err, "oops")
		want(t, line, "Fo..", 2, 2)

		armed = true
		testgame.WantError(t, line.Seek(1), "oops")
		want(t, line, "Fo..", 2, 2)
	}
}
