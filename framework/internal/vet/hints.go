package vet

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/guard"
)

// errRepeated is no fault, as a game may well have one fixed tip for its first move.
var errRepeated = errors.New("again, which changes nothing")

// followHints plays a game once for each button that gives advice, by the moves that it suggests.
func (tally *Tally) followHints(game trial) error {
	for _, label := range slices.Sorted(maps.Keys(game.asked.advisers)) {
		t := game
		switch err := guard.Call(func() error { return t.follow(label) }); {
		case errors.Is(err, errRepeated):
			if tally.Doubts == nil { // The other games would only repeat it.
				tally.Doubts = append(tally.Doubts, fmt.Errorf("%s: %w", t.where(), err))
			}
		case err != nil:
			return fmt.Errorf("%s: %w", t.where(), err)
		}
		if len(t.log) > 0 {
			tally.Hinted[t.seen.state]++
			tally.countMoves(t.log)
		}
	}
	return nil
}

// follow stops when the game ends or the button suggests no move, or else after so many moves as
// are quick to check.
func (t *trial) follow(label string) error {
	if err := t.begin(); err != nil {
		return err
	}
	most := min(1000, max(10, 200_000/len(t.seen.cells)))
	for len(t.log) < most && t.playing() {
		game, err := t.copy()
		if err != nil {
			return err
		}
		advice, err := t.advice(label, game)
		if err != nil || advice.Suggest == nil {
			return err
		}
		before := len(t.log)
		if err := t.try(*advice.Suggest); err != nil {
			return err
		}
		switch suggested := t.verbs.Format(*advice.Suggest); {
		case len(t.log) > before:
		case before > 0 && t.verbs.Format(t.log[before-1]) == suggested:
			return fmt.Errorf("button %q suggests %s %w", label, suggested, errRepeated)
		default:
			return fmt.Errorf("button %q suggests %s: want a move that the game takes", label, suggested)
		}
	}
	return nil
}

// copy returns the game as it stands, for an adviser to do with as it likes.
func (t *trial) copy() (framework.Game, error) {
	if t.pure() {
		return t.game, nil
	}
	if cloner := guard.AbilitiesOf(t.game).Cloner; cloner != nil {
		if clone := cloner.Clone(); clone != nil {
			return clone, nil
		}
	}
	return t.replay(t.log)
}

// advice asks a button's adviser. One may decline with an error, which the player is then shown, so
// only a bug counts as a fault.
func (t *trial) advice(label string, game framework.Game) (framework.Advice, error) {
	advice, err := t.asked.advisers[label](context.Background(), game)
	if _, bug := errors.AsType[*guard.Bug](err); bug {
		return advice, fmt.Errorf("button %q: %w", label, err)
	}
	if err != nil {
		return framework.Advice{}, nil //nolint:nilerr // It has declined.
	}
	if err := t.checkAdvice(advice); err != nil {
		return advice, fmt.Errorf("button %q %w", label, err)
	}
	return advice, nil
}
