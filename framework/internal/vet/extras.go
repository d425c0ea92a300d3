package vet

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/move"
)

// playOnClone returns a clone that has been given a move which the game has
// not, or nil if the game is no Cloner.
func (t *trial) playOnClone(m framework.Move) (framework.Game, error) {
	cloner := guard.AbilitiesOf(t.game).Cloner
	if cloner == nil || t.pure() {
		return nil, nil
	}
	clone := cloner.Clone()
	if clone == nil {
		return nil, errors.New("its Clone is nil")
	}
	if err := t.seen.expect(clone, "its Clone is another game"); err != nil {
		return nil, err
	}
	clone.Play(m)
	return clone, t.seen.expect(t.game, fmt.Sprintf("the move %v on its Clone changed the game itself", t.verbs.Format(m)))
}

func (t *trial) checkReach(m framework.Move) error {
	reacher := guard.AbilitiesOf(t.game).Reach
	if reacher == nil || len(t.verbs.Squares(m)) == 0 {
		return nil
	}
	for _, p := range reacher.Reach(m) {
		if !t.seen.contains(p) {
			return fmt.Errorf("the reach of %s has %s: want squares on the board", t.verbs.Format(m), pointText(p))
		}
	}
	return t.seen.expect(t.game, fmt.Sprintf("its Reach(%v) changed the game", t.verbs.Format(m)))
}

// start deals again around a move that chooses the start square, and reports
// whether this one does.
func (t *trial) start(m framework.Move) (bool, error) {
	dealsAround := layoutOf(t.game).DealsAround
	if dealsAround == nil || t.setup.FirstSquare != nil {
		return false, nil
	}
	starts := dealsAround(m, false)
	if err := t.seen.expect(t.game, fmt.Sprintf("its DealsAround(%v) changed the game", t.verbs.Format(m))); err != nil || !starts {
		return false, err
	}
	before := t.seen
	t.setup.FirstSquare = &m.At
	if err := t.begin(); err != nil {
		return false, fmt.Errorf("dealt around %s: %w", pointText(m.At), err)
	}
	if t.seen.rows != before.rows || t.seen.cols != before.cols {
		return false, fmt.Errorf("dealt around %s, its size changed", pointText(m.At))
	}
	return true, nil
}

func (t *trial) checkTypist() error {
	for _, m := range t.asked.moves {
		if !t.isMove(m) {
			return fmt.Errorf("a button plays %v: want one of the game's verbs, on the board", t.verbs.Format(m))
		}
	}
	typist := guard.AbilitiesOf(t.game).Typist
	if typist == nil {
		if t.asked.moves == nil && !slices.ContainsFunc(t.verbs, func(v move.Verb) bool { return v.Clicks != 0 || len(v.Keys)+len(v.Values) > 0 }) {
			return errors.New("it cannot be played in a window: want a verb with clicks or keys, or moves for typed characters")
		}
		return nil
	}
	// The alphabets up to Cyrillic, and some characters from far beyond them.
	chars := []rune("€世🙂")
	for char := ' '; char <= 'я'; char++ {
		chars = append(chars, char)
	}
	for _, char := range chars {
		m, ok := typist.Type(char)
		if ok && !t.isMove(m) {
			return fmt.Errorf("typing %q plays %s: want one of the game's verbs, on the board", string(char), t.verbs.Format(m))
		}
	}
	return t.seen.expect(t.game, "its Type changed the game")
}

func (t *trial) checkMeasure() error {
	scoring := t.plugin.Scoring
	if scoring.Measure == nil || t.playing() {
		return nil
	}
	// A game that ends on its first move has taken no time.
	for _, took := range []time.Duration{0, time.Minute} {
		for _, m := range scoring.Measure(t.game, framework.Effort{Took: took, Moves: len(t.log)}) {
			described := slices.ContainsFunc(scoring.Metrics, func(metric framework.Metric) bool { return metric.Key == m.Key })
			if m.Key == "" || m.Text == "" && !described {
				return fmt.Errorf("a finished game has the figure %q: want a name and a text, unless it is one of the game's metrics", m.Key)
			}
		}
	}
	return t.seen.expect(t.game, "measuring changed the game")
}

// checkTelling holds that what a game tells of its last move can be shown.
func (t *trial) checkTelling() error {
	able := guard.AbilitiesOf(t.game)
	if able.Speaker != nil {
		able.Speaker.Speak(context.Background())
	}
	if able.Animator == nil {
		return nil
	}
	for _, m := range able.Animator.Motions() {
		end := m.From
		if m.Kind == framework.Slide || m.Kind == framework.Fall {
			end = m.To
		}
		if m.Kind > framework.Appear || m.Step < 0 || !t.seen.contains(m.From) && !t.seen.contains(end) {
			return fmt.Errorf("it has a motion from %s to %s in step %d: want a step from 0, and an end on the board", pointText(m.From), pointText(end), m.Step)
		}
	}
	return nil
}
