package mines

import (
	"context"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/explain"
)

// thoroughUpTo is the most squares on which a review looks at the whole board for each move.
const thoroughUpTo = 1024

var _ framework.Skimmer = (*game)(nil)

// Skim weighs a move on a large board by the numbers near it, with what it knew of the position
// before.
func (g *game) Skim(ctx context.Context, m framework.Move) (framework.Judgement, error) {
	t, weighed := g.trialOf(m)
	if !weighed || g.unlaid || g.field.Squares() <= thoroughUpTo {
		return g.Judge(ctx, m)
	}
	if g.follower == nil {
		g.follower = explain.Follow(g.known())
	}
	t.knowledge = g.follower.Knowledge
	if t.squares == nil {
		switch odds, ok := g.follower.Glance(ctx, t.at); {
		case !ok:
			return t.judge(ctx)
		case odds == 0:
			return t.wrongFlag(ctx), nil
		}
		return framework.Judgement{}, nil
	}
	survival := 1.0
	for _, square := range t.squares {
		odds, ok := g.follower.Glance(ctx, square)
		if !ok || odds == 1 {
			return t.judge(ctx)
		}
		survival *= 1 - odds
	}
	if survival == 1 {
		return t.certain(ctx), nil
	}
	if safe, needless := g.follower.SomeSafe(t.at); needless {
		return t.needless(ctx, safe, 1-survival), nil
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
