package plugintest

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"example.com/gridgame/framework"
)

// playOnClone returns a clone that has been given a move which the game has
// not, or nil if the game is no Cloner.
func (t *trial) playOnClone(m framework.Move) (framework.Game, error) {
	cloner, ok := t.game.(framework.Cloner)
	if !ok {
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
	return clone, t.seen.expect(t.game, fmt.Sprintf("the move %v on its Clone changed the game itself", m))
}

func (t *trial) checkReach(m framework.Move) error {
	reacher, ok := t.game.(framework.Reacher)
	if !ok {
		return nil
	}
	for _, p := range reacher.Reach(m) {
		if !t.seen.contains(p) {
			return fmt.Errorf("its Reach(%v) has %v: want squares on the board", m, p)
		}
	}
	return t.seen.expect(t.game, fmt.Sprintf("its Reach(%v) changed the game", m))
}

// start deals again around a move that chooses the start square, and reports
// whether this one does.
func (t *trial) start(m framework.Move) (bool, error) {
	starter, ok := t.game.(framework.Starter)
	if !ok || t.setup.Start != nil {
		return false, nil
	}
	starts := starter.Starts(m)
	if err := t.seen.expect(t.game, fmt.Sprintf("its Starts(%v) changed the game", m)); err != nil || !starts {
		return false, err
	}
	before := t.seen
	t.setup.Start = &m.At
	if err := t.begin(); err != nil {
		return false, fmt.Errorf("with Start at %v: %w", m.At, err)
	}
	if t.seen.rows != before.rows || t.seen.cols != before.cols {
		return false, fmt.Errorf("with Start at %v, its Size changed", m.At)
	}
	return true, nil
}

func (t *trial) checkTypist() error {
	typist, ok := t.game.(framework.Typist)
	if !ok {
		if !slices.ContainsFunc(t.plugin.Verbs, func(v framework.Verb) bool { return v.Clicks != 0 || v.Key != 0 }) {
			return errors.New("it cannot be played in a window: want a verb with Clicks or a Key, or a Typist")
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
			return fmt.Errorf("its Type(%q) is %v: want one of the plugin's verbs, on the board", char, m)
		}
	}
	return t.seen.expect(t.game, "its Type changed the game")
}

func (t *trial) checkSummary() error {
	summarizer, ok := t.game.(framework.Summarizer)
	if !ok || t.seen.state == framework.Playing {
		return nil
	}
	// A game that ends on its first move has taken no time.
	for _, took := range []time.Duration{0, time.Minute} {
		for _, figure := range summarizer.Summary(len(t.log), took) {
			if figure.Name == "" || figure.Value == "" {
				return fmt.Errorf("its Summary has %q: want a name and a value", figure)
			}
		}
	}
	return t.seen.expect(t.game, "its Summary changed the game")
}
