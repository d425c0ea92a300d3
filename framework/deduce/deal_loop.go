package deduce

import (
	"slices"

	"example.com/gridgame/framework/deduce/internal/ladder"
	"example.com/gridgame/framework/deduce/internal/shape"
)

// A loopLayout is a solution that follows a loop. It is changed by bending the loop.
type loopLayout struct {
	plainLayout
	loop shape.Loop
}

// layLoop wishes for the lines of a loop, before anything else.
func (d *dealing) layLoop(loop shape.Loop) (layout, bool) {
	var lines, others []ladder.Fact
	for number, c := range d.choices {
		beyond := c.beyond(c.Side)
		if loop.Holds(c.Row, c.Col) != loop.Holds(beyond.Row, beyond.Col) {
			lines = append(lines, ladder.Choice(number).Is(true))
		} else {
			others = append(others, ladder.Choice(number).Is(d.Random.IntN(2) == 0))
		}
	}
	plain, ok := d.grant(slices.Concat(lines, others))
	return loopLayout{plain, loop}, ok
}

func (l loopLayout) changed(stalled []ladder.Choice) (layout, bool) {
	d := l.dealing
	for _, c := range shape.Shuffled(d.Random, stalled) {
		if bent, ok := l.loop.Bent(d.index(d.choices[c].Square)); ok {
			return d.layLoop(bent)
		}
	}
	return nil, false
}

func (l loopLayout) varied() (layout, []ladder.Choice, bool) { return l.dealing.changedAnywhere(l) }
