package vet

import (
	"cmp"
	"fmt"
	"maps"
	"time"

	"example.com/gridgame/framework"
)

func (t *trial) checkSetting() error {
	pick := t.plugin.Scoring.Setting
	if pick == nil {
		return nil
	}
	if first, again := pick(maps.Clone(t.setup.Options)), pick(maps.Clone(t.setup.Options)); !maps.Equal(first, again) {
		return fmt.Errorf("its Scoring.Setting gives %v and then %v: want the same", first, again)
	}
	return nil
}

// checkRanking compares the game's result with itself and with others near it.
func (t *trial) checkRanking() error {
	saves, compare := t.plugin.Scoring.Saves, t.plugin.Scoring.Compare
	if t.playing() || saves != nil && !saves(t.seen.state) || compare == nil {
		return nil
	}
	a := framework.Result{State: t.seen.state, Score: t.seen.score, Time: time.Second}
	slower, higher := a, a
	slower.Time *= 2
	higher.Score++
	for _, b := range []framework.Result{a, slower, higher} {
		if ab, ba := compare(a, b), compare(b, a); cmp.Compare(ab, 0) != cmp.Compare(0, ba) {
			return fmt.Errorf("its compare gives %d for %s and %s, and %d the other way round: want opposite signs, or a tie", ab, resultText(a), resultText(b), ba)
		}
	}
	return nil
}
