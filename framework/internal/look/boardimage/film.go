package boardimage

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/scene"
)

// StepTime is how long one step of a move's motions takes.
const StepTime = 130 * time.Millisecond

// film is the motions of one move, worked out as looks. It knows no pixel.
type film struct {
	steps [][]flight
	// stills holds, for each square that a motion touches, its look during each step.
	stills map[framework.Point][]look
}

// flight is one motion of one piece.
type flight struct {
	framework.Motion
	piece *piece
}

// piece is followed through the steps, as its look may be known only at the end.
type piece struct {
	look  look
	known bool
}

// newFilm works out what stands where at each step, from the board before a move and after
// it. The first returns false for a square that was not in view.
func newFilm(motions []framework.Motion, before func(framework.Point) (look, bool), after func(framework.Point) look) *film {
	motions = slices.SortedStableFunc(slices.Values(motions), func(a, b framework.Motion) int { return cmp.Compare(a.Step, b.Step) })
	c := cutting{before: before, standing: map[framework.Point]*piece{}, ground: map[framework.Point]look{}}
	c.setUp(motions)
	f := &film{stills: map[framework.Point][]look{}}
	var stood []map[framework.Point]*piece
	for len(motions) > 0 {
		n := 1
		for n < len(motions) && motions[n].Step == motions[0].Step {
			n++
		}
		flights := c.takeOff(motions[:n])
		f.steps, stood, motions = append(f.steps, flights), append(stood, maps.Clone(c.standing)), motions[n:]
		c.land(flights)
	}
	for at, last := range c.standing {
		if last == nil {
			c.ground[at] = after(at)
		} else if !last.known {
			last.look = after(at)
		}
	}
	for at := range c.standing {
		for _, standing := range stood {
			still := cmp.Or(c.ground[at], look{percent: noOdds})
			if standing[at] != nil {
				still = standing[at].look
			}
			f.stills[at] = append(f.stills[at], still)
		}
	}
	return f
}

// cutting is a film in the making.
type cutting struct {
	before func(framework.Point) (look, bool)
	// standing has every square that a motion touches, with nil while it is bare. Ground is
	// how it then looks, where that is seen before the move or after it.
	standing map[framework.Point]*piece
	ground   map[framework.Point]look
}

// setUp puts a piece on each square that one leaves before any arrives there.
func (c *cutting) setUp(motions []framework.Motion) {
	arrival := map[framework.Point]int{}
	for _, m := range slices.Backward(motions) {
		if m.Kind != framework.Vanish {
			arrival[goal(m)] = m.Step
		}
	}
	for at := range arrival {
		c.standing[at] = nil
	}
	for _, m := range motions {
		if step, arrives := arrival[m.From]; m.Kind != framework.Appear && (!arrives || step >= m.Step) {
			seen, known := c.before(m.From)
			c.standing[m.From] = &piece{look: seen, known: known}
		}
	}
	for at, first := range c.standing {
		if seen, known := c.before(at); known && first == nil {
			c.ground[at] = seen
		}
	}
}

func goal(m framework.Motion) framework.Point {
	if m.Kind == framework.Slide || m.Kind == framework.Fall {
		return m.To
	}
	return m.From
}

func (c *cutting) takeOff(motions []framework.Motion) (flights []flight) {
	for _, m := range motions {
		moving := c.standing[m.From]
		if m.Kind != framework.Appear {
			c.standing[m.From] = nil
		}
		switch {
		case m.Cell.Char != 0:
			moving = &piece{look: lookOf(scene.Drawable(m.Cell)), known: true}
		case moving == nil || m.Kind == framework.Appear:
			moving = &piece{look: look{percent: noOdds}}
		}
		flights = append(flights, flight{Motion: m, piece: moving})
	}
	return flights
}

func (c *cutting) land(flights []flight) {
	for _, f := range flights {
		if f.Kind != framework.Vanish {
			c.standing[goal(f.Motion)] = f.piece
		}
	}
}
