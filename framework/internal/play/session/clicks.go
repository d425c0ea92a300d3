package session

import (
	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/timeline"
)

// tally counts the clicks of one game.
type tally struct {
	framework.Clicks
	// blind is true for a game that had moves before its clicks were counted.
	blind bool
	// idle is the kind of the latest click, until that has changed something.
	idle *framework.Click
}

func (t *tally) add(kind framework.Click, n int) {
	switch {
	case t.blind:
	case kind&framework.MiddleClick != 0: // A verb that has it beside the left click is a chord.
		t.Double += n
	case kind == framework.RightClick:
		t.Right += n
	default:
		t.Left += n
	}
}

func (t *tally) count(kind framework.Click, endsChord bool) {
	if endsChord && t.idle != nil {
		t.add(*t.idle, -1)
	}
	t.add(kind, 1)
	t.idle = &kind
}

func (t *tally) moved() {
	if t.idle != nil && !t.blind {
		t.Effective++
	}
	t.idle = nil
}

// FewestClicks returns the clicks that the moves of a game stand for.
func FewestClicks(line *timeline.Timeline) framework.Clicks {
	t := tally{Clicks: framework.Clicks{Effective: line.Played()}}
	for _, entry := range line.Log() {
		t.add(line.Game().Grammar().Named(entry.Move.Verb).Clicks, 1)
	}
	return t.Clicks
}

// Effort returns what the game has cost so far.
func (s *Session) Effort() framework.Effort {
	return framework.Effort{Took: s.Elapsed(), Moves: s.timeline.Played(), Clicks: s.clicks.Clicks}
}

// Measures returns the figures of a game that has ended, by their keys, and else none.
func (s *Session) Measures() guard.Measures {
	if s.measures == nil && s.State() != framework.Playing {
		s.measures = s.timeline.Game().Measure(s.Effort())
	}
	return s.measures
}
