package mines

import (
	"context"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/explain"
)

const (
	// thoroughUpTo is the most squares on which a review looks at the whole board for each move.
	thoroughUpTo = 1024
	// exactGuesses is how many guesses of a game get their exact risk on a larger board. Hardly
	// anyone survives more without knowing the mines.
	exactGuesses = 32
)

// skim weighs a move with what it knew of the position before, and on a large board by the
// numbers near it.
func (g *game) skim(ctx context.Context, m framework.Move) (framework.Verdict, error) {
	t, weighed := g.trialOf(m)
	if !weighed || g.unlaid || g.isSpared(m) {
		return g.weigh(ctx, m)
	}
	if g.follower == nil {
		g.follower = explain.Follow(g.known())
	}
	t.knowledge, t.thorough = g.follower.Knowledge, g.field.Squares() <= thoroughUpTo
	switch {
	case t.thorough:
		return t.judge(ctx)
	case t.squares == nil:
		return t.skimFlag(ctx)
	}
	return t.skimOpening(ctx)
}

func (t trial) skimFlag(ctx context.Context) (framework.Verdict, error) {
	switch odds, ok := t.follower.Glance(ctx, t.at); {
	case !ok:
		return t.judge(ctx)
	case odds == 0:
		return t.wrongFlag(ctx), nil
	}
	return framework.Verdict{}, nil
}

func (t trial) skimOpening(ctx context.Context) (framework.Verdict, error) {
	risk := 0.0
	for _, square := range t.squares {
		odds, ok := t.follower.Glance(ctx, square)
		// The risks of two squares of one chord hang together, so they cannot be added up.
		if !ok || odds == 1 || odds > 0 && risk > 0 {
			return t.judge(ctx)
		}
		risk += odds
	}
	if risk == 0 {
		return t.certain(ctx), nil
	}
	t.follower.Guesses++
	if safe, needless := t.follower.SomeSafe(t.at); needless && t.follower.Guesses > exactGuesses {
		return t.needless(ctx, safe, risk), nil
	}
	return t.judge(ctx)
}

// tellFollower hands on what a move at a square has opened, all of which hangs together.
func (g *game) tellFollower(at int) {
	var opened []int
	var buf [8]int
	seen := map[int]bool{}
	for queue := []int{at}; len(queue) > 0; queue = queue[1:] {
		for _, square := range append(g.field.Neighbours(queue[0], &buf), queue[0]) {
			// The follower counts the start as open all along, and its region lies beyond it.
			if !seen[square] && g.field.TileState(square) == core.OPEN && (!g.follower.IsOpen(square) || square == g.start) {
				seen[square], opened, queue = true, append(opened, square), append(queue, square)
			}
		}
	}
	g.follower.Reveal(opened, func(square int) int8 { return int8(g.field.Tile(square).(core.Clue)) })
}
