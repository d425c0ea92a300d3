package timeline

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/testgame"
)

func TestSeekAndCopyEqualAFreshReplay(t *testing.T) {
	const length = 300
	for _, noClone := range []bool{false, true} {
		random := rand.New(rand.NewPCG(2, 2))
		line := mustDeal(t, testgame.Config{NoClone: noClone}, length)
		fresh := func(count int) string {
			moves := make([]framework.Move, count)
			for i := range moves {
				moves[i] = line.Entry(i).Move
			}
			return testgame.Draw(mustDeal(t, testgame.Config{NoClone: true}, length, moves...).Game())
		}
		for range 60 {
			for range random.IntN(3) * random.IntN(150) {
				play(t, line, testgame.Flag(1+random.IntN(length)))
			}
			play(t, line, testgame.Dig(2+random.IntN(length/2)))

			copied := random.IntN(line.Len() + 1)
			build := line.Copy(copied)
			goal := line.Len() - random.IntN(min(line.Len(), 1<<random.IntN(11))+1)
			testgame.Must(t, line.Seek(goal))
			game, err := build(t.Context())
			testgame.Must(t, err)
			if testgame.Draw(game) != fresh(copied) {
				t.Fatalf("no Clone %v: the copy after %d moves differs", noClone, copied)
			}
			_, _ = game.Play(testgame.Flag(1))
			want(t, line, fresh(goal), goal, line.Len())
		}
	}
}

func TestACopyCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	line := mustDeal(t, testgame.Config{}, 4, testgame.Dig(2), testgame.Dig(3))
	if _, err := line.Copy(1)(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
