package explain

import (
	"cmp"
	"context"
	"slices"
)

// Anywhere stands for whichever safe square is easiest to see.
const Anywhere = -1

// Goal says where a way should lead.
type Goal struct {
	// Square is one that is certain, or Anywhere. Then a flag that is provably wrong comes
	// before all else, if Correcting.
	Square     int
	Correcting bool
	// Near decides between ways of one length.
	Near int
	// Plainest prefers any number of steps by single numbers to one by several.
	Plainest bool
}

// What a step adds to the length of a way. Two single numbers come before a pattern, and a
// pattern that has a name before the same squares without one.
const (
	singleLength  = 10
	wallLength    = 21
	namedLength   = 22
	unnamedLength = 45
	// harderLength is added to all but single numbers, for the plainest way.
	harderLength = 1000
)

// guide is the search for a way.
type guide struct {
	Goal
	knowledge *Knowledge
	flagged   []bool
	// seen takes as given the flags that are proved right, and found also every mine that has
	// a reason.
	seen, found view
	reasons     map[int][]*proof
	// wrongFlags is true if the way must show that a flag is wrong.
	wrongFlags bool
}

// route is the last step of a way, and the steps that find the mines on which it rests.
type route struct {
	last             proof
	before           []*proof
	length, distance int
}

// Way returns the shortest steps from what is on the board to a goal. All but the last find
// mines. It returns none if it knows of no such square, having called Complete.
func (k *Knowledge) Way(ctx context.Context, flagged []bool, goal Goal) ([]Proof, error) {
	g, err := k.newGuide(ctx, flagged, goal)
	if err != nil {
		return nil, err
	}
	best := g.shortRoute()
	if best == nil {
		if err := k.Complete(ctx); err != nil {
			return nil, err
		}
		targets := g.targets()
		if len(targets) == 0 {
			return nil, nil
		}
		best = g.routeTo(g.longProof(ctx, targets), g.found)
	}
	return g.show(best), ctx.Err()
}

func (k *Knowledge) newGuide(ctx context.Context, flagged []bool, goal Goal) (*guide, error) {
	g := &guide{Goal: goal, knowledge: k, flagged: flagged, seen: newView(k.proved.Position), reasons: map[int][]*proof{}}
	for square, flag := range flagged {
		if !flag {
			continue
		}
		certainty, err := k.Decide(ctx, square)
		if err != nil {
			return nil, err
		}
		if certainty == Mine {
			g.seen.given[square] = Mine
		}
		g.wrongFlags = g.wrongFlags || certainty == Safe && goal.Correcting
	}
	g.seen = g.seen.narrowed()
	g.found = g.seen.clone()
	return g, nil
}

// wanted reports whether deciding a square would reach the goal.
func (g *guide) wanted(square int) bool {
	if g.Square != Anywhere {
		return square == g.Square
	}
	return g.knowledge.Certainty(square) == Safe && (!g.wrongFlags || g.flagged[square])
}

func (g *guide) targets() (targets []int) {
	for square, given := range g.found.given {
		if given == Unknown && g.wanted(square) && g.knowledge.Certainty(square) != Unknown {
			targets = append(targets, square)
		}
	}
	return targets
}

// inReach leaves out the numbers from which no short proof gets to the goal.
func (g *guide) inReach(v view) view {
	// A pair reaches so far from its first number, and a wall from its first 2.
	const reach = 3
	if g.Square == Anywhere {
		return v
	}
	return v.near(g.Square, reach)
}

// shortRoute returns the shortest way that needs no search, or nil.
func (g *guide) shortRoute() (best *route) {
	consider := func(p proof, from view) {
		if !slices.ContainsFunc(p.squares, g.wanted) {
			return
		}
		if r := g.routeTo(p, from); best == nil || cmp.Or(r.length-best.length, r.distance-best.distance) < 0 {
			best = r
		}
	}
	singles := func(from view) {
		for n := range g.inReach(from).numbers() {
			if p, ok := n.alone(); ok {
				consider(p, from)
			}
		}
	}
	singles(g.seen)
	if best != nil {
		return best
	}
	g.findCrowded(g.inReach(g.seen))
	singles(g.found)
	if best != nil && (best.length < wallLength || g.Plainest) {
		return best
	}
	if g.Square != Anywhere {
		g.findCrowded(g.seen) // A longer way may begin anywhere.
	}
	for _, from := range []view{g.seen, g.found} {
		g.inReach(from).eachPattern(func(p proof) { consider(p, from) })
	}
	// No way that finds a mine by two numbers is shorter than this.
	least := g.harder(namedLength) + singleLength
	for best == nil || best.length > least {
		more := g.findOverflowing()
		if !more {
			break
		}
		singles(g.found)
		g.inReach(g.found).eachPattern(func(p proof) { consider(p, g.found) })
	}
	return best
}

// longProof proves one of some targets that no one or two numbers do.
func (g *guide) longProof(ctx context.Context, targets []int) proof {
	if mines, _ := g.found.left(); mines == 0 {
		return proof{rule: NoneLeft, are: Safe, squares: g.found.unknown()}
	}
	return newSearch(ctx, g.found, g.knowledge, targets).longProof()
}

// routeTo returns the way whose last step is a proof from a view.
func (g *guide) routeTo(p proof, from view) *route {
	r := &route{last: p, before: g.supportOf(p, from), length: g.lengthOf(p)}
	for _, step := range r.before {
		r.length += g.lengthOf(*step)
	}
	r.distance = g.seen.Distance(p.squares[0], g.Near)
	return r
}

func (g *guide) lengthOf(p proof) int {
	switch {
	case p.rule == Satisfied || p.rule == Crowded:
		return singleLength
	case p.rule == Wall:
		return g.harder(wallLength)
	case p.pattern(g.seen.Grid) != "":
		return g.harder(namedLength)
	}
	return g.harder(unnamedLength)
}

// harder returns what a step by several numbers counts for.
func (g *guide) harder(length int) int {
	if g.Plainest {
		return length + harderLength
	}
	return length
}
