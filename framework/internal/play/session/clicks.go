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
	// open is true from a click until it has changed something.
	open bool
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

func (t *tally) moved() {
	if t.open && !t.blind {
		t.Effective++
	}
	t.open = false
}

// FewestClicks returns the clicks that the moves of a game stand for.
func FewestClicks(line *timeline.Timeline) framework.Clicks {
	t := tally{Clicks: framework.Clicks{Effective: line.Played()}}
	for _, entry := range line.Log() {
		t.add(line.Game().Grammar().Named(entry.Move.Verb).Clicks, 1)
	}
	return t.Clicks
}

// Click counts the click that a move stands for, before that is tried.
func (s *Session) Click(m framework.Move) {
	if s.State() == framework.Playing {
		s.clicks.add(s.timeline.Game().Grammar().Named(m.Verb).Clicks, 1)
		s.clicks.open = true
	}
}

// Recount goes back to an earlier count, as the latest click was only the first half of another.
func (s *Session) Recount(earlier framework.Clicks) { s.clicks.Clicks = earlier }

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
