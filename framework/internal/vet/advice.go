package vet

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/geometry"
	"example.com/gridgame/framework/internal/play/guard"
)

// checkPeeks looks at the game as it stands through each button's view.
func (t *trial) checkPeeks() error {
	for _, label := range slices.Sorted(maps.Keys(t.asked.peeks)) {
		for i := range t.seen.cells {
			cell := t.asked.peeks[label](t.game, t.seen.point(i))
			if fault := t.cellFault(cell); fault != "" {
				return fmt.Errorf("button %q shows the square at %s %s", label, pointText(t.seen.point(i)), fault)
			}
		}
		if err := t.seen.expect(t.game, fmt.Sprintf("the view of button %q changed the game", label)); err != nil {
			return err
		}
	}
	return nil
}

// checkCopies asks for the text that each button would put on the clipboard.
func (t *trial) checkCopies() error {
	for _, label := range slices.Sorted(maps.Keys(t.asked.copies)) {
		if err := guard.Do(func() { t.asked.copies[label](t.game) }); err != nil {
			return fmt.Errorf("button %q: %w", label, err)
		}
	}
	return t.seen.expect(t.game, "copying its position changed the game")
}

// checkAdvisers asks each button's adviser before the first move and before the last.
// Advice may be slow, so it asks no more often.
func (t *trial) checkAdvisers() error {
	if len(t.log) == 0 {
		return nil
	}
	for _, label := range slices.Sorted(maps.Keys(t.asked.advisers)) {
		for _, moves := range slices.Compact([]int{0, len(t.log) - 1}) {
			game, err := t.replay(t.log[:moves])
			if err != nil {
				return err
			}
			if _, err := t.advice(label, game); err != nil {
				return fmt.Errorf("before move %d, %w", moves+1, err)
			}
		}
	}
	return nil
}

// checkJudge asks for a verdict on the last move. Judging may be slow.
func (t *trial) checkJudge() error {
	if guard.AbilitiesOf(t.game).Judge == nil || len(t.log) == 0 {
		return nil
	}
	last := len(t.log) - 1
	before, err := t.replay(t.log[:last])
	if err != nil {
		return err
	}
	verdict, err := guard.AbilitiesOf(before).Judge.Judge(context.Background(), t.log[last], framework.Thorough)
	if err != nil {
		return fmt.Errorf("its judge failed on the last move: %w", guard.WithTrace(err))
	}
	if err := t.checkAdvice(verdict.Advice); err != nil {
		return fmt.Errorf("its judge %w", err)
	}
	return nil
}

// checkAdvice returns a fault that reads on from the name of whoever gave the advice.
func (t *trial) checkAdvice(advice framework.Advice) error {
	for p := range advice.Marks {
		if !t.seen.contains(p) && !t.seen.hasHeaderAt(p) {
			return errors.New("marks a square off the board")
		}
	}
	for side := range advice.SideMarks {
		if !t.seen.contains(side.At) || !geometry.IsOneSide(side.Side) {
			return errors.New("marks a side that the board lacks")
		}
	}
	if m := advice.Suggest; m != nil && !t.isMove(*m) {
		return fmt.Errorf("suggests %v: want one of the game's verbs, on the board", t.verbs.Format(*m))
	}
	if advice.Odds == nil {
		return nil
	}
	for i := range t.seen.cells {
		if odds, ok := advice.Odds(t.seen.point(i)); ok && !(odds >= 0 && odds <= 1) {
			return fmt.Errorf("gives %s odds of %v: want 0 to 1", pointText(t.seen.point(i)), odds)
		}
	}
	return nil
}
