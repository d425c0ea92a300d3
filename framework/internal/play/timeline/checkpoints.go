package timeline

import (
	"slices"

	"example.com/gridgame/framework/internal/play/guard"
)

// checkpointEvery is the number of moves between the most recent checkpoints.
const checkpointEvery = 64

// checkpoints are copies of the game along its log, oldest first. They thin out
// with age, so their number grows with the logarithm of the moves, and going
// back n moves replays about n.
type checkpoints []checkpoint

type checkpoint struct {
	moves int
	game  guard.Game
}

// worthKeeping reports whether a checkpoint after so many moves is still wanted
// when the game stands at now. The rounder the number, the longer it lasts.
func worthKeeping(moves, now int) bool {
	roundness := moves & -moves
	return moves == 0 || roundness >= checkpointEvery && now-moves < 2*roundness
}

// offer keeps a copy of the game, if one is due and the game can make it.
func (c *checkpoints) offer(moves int, game guard.Game) {
	if moves%checkpointEvery != 0 {
		return
	}
	if clone, ok := game.Clone(); ok {
		*c = slices.DeleteFunc(*c, func(old checkpoint) bool { return !worthKeeping(old.moves, moves) })
		*c = append(*c, checkpoint{moves: moves, game: clone})
	}
}

// upTo returns a list of its own, without those after so many moves.
func (c *checkpoints) upTo(moves int) checkpoints {
	return slices.DeleteFunc(slices.Clone(*c), func(old checkpoint) bool { return old.moves > moves })
}

// before returns a copy of the latest checkpoint at or before so many moves.
func (c *checkpoints) before(moves int) (game guard.Game, from int, ok bool) {
	for _, kept := range slices.Backward(*c) {
		if kept.moves > moves {
			continue
		}
		game, ok = kept.game.Clone()
		if ok {
			return game, kept.moves, true
		}
	}
	return guard.Game{}, 0, false
}
