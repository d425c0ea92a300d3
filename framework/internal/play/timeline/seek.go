package timeline

import (
	"context"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/guard"
)

// Seek puts the game where it was after the given number of moves, from 0 to Len.
// If it cannot go back, the game stays as it is.
func (t *Timeline) Seek(moves int) error {
	if moves < t.played {
		return t.rebuild(moves)
	}
	return t.advance(moves)
}

func (t *Timeline) rebuild(moves int) (err error) {
	rebuilt := *t
	rebuilt.checkpoints = t.checkpoints.upTo(moves)
	var ok bool
	rebuilt.game, rebuilt.played, ok = t.checkpoints.before(moves)
	if !ok {
		rebuilt.checkpoints = nil
		rebuilt.game, err = t.deal(context.Background())
		if err != nil {
			return err
		}
	}
	err = rebuilt.advance(moves)
	if err == nil {
		t.game, t.played, t.checkpoints = rebuilt.game, rebuilt.played, rebuilt.checkpoints
	}
	return err
}

func (t *Timeline) advance(moves int) error {
	for t.played < moves {
		if _, err := t.game.Play(t.log[t.played].Move); err != nil {
			return err
		}
		t.step(moves)
	}
	return nil
}

// Latest returns after how many moves the game was last as it is wanted, or 0 if it never was.
func (t *Timeline) Latest(ctx context.Context, wanted func(framework.Game) bool) (moves int, _ error) {
	game, err := t.Copy(0)(ctx)
	for i := 0; i < t.played && err == nil; i++ {
		err = guard.Do(func() {
			game.Raw().Play(t.log[i].Move)
			if wanted(game.Raw()) {
				moves = i + 1
			}
		})
	}
	return moves, err
}

// Copy returns a function that builds the game as it was after the given number
// of moves. The function shares nothing with t, so it may run on any goroutine,
// but only once.
func (t *Timeline) Copy(moves int) func(context.Context) (guard.Game, error) {
	game, from, ready := guard.Game{}, moves, false
	if moves == t.played {
		game, ready = t.game.Clone()
	}
	if !ready {
		game, from, ready = t.checkpoints.before(moves)
	}
	rest, source := slices.Clone(t.log[from:moves]), t.source
	return func(ctx context.Context) (_ guard.Game, err error) {
		if !ready {
			game, err = source.deal(ctx)
		}
		for i := 0; i < len(rest) && err == nil; i++ {
			err = ctx.Err()
			if err == nil {
				_, err = game.Play(rest[i].Move)
			}
		}
		return game, err
	}
}
