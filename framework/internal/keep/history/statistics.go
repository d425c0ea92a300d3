package history

import (
	"slices"
	"time"

	"example.com/gridgame/framework/internal/keep/options"
)

// Statistics sums up the games of one setting. A game counts once, by the way that it
// first ended.
type Statistics struct {
	Setting            options.Setting
	Played, Won        int
	Streak, BestStreak int
	// Times are those of the clean wins, oldest first.
	Times []time.Duration
}

// Statistics returns the figures of each setting that has been played. A game that has not ended
// is given up, unless it is the latest of its setting and its ID is among those in hand.
func (h *History) Statistics(inHand ...string) []Statistics {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	var all []Statistics
	at, latest := map[options.Setting]int{}, map[options.Setting]*game{}
	for _, g := range h.order {
		if g.furthest > 0 {
			latest[g.setting] = g
		}
	}
	for _, g := range h.order {
		if g.furthest == 0 {
			continue
		}
		if _, known := at[g.setting]; !known {
			at[g.setting], all = len(all), append(all, Statistics{Setting: g.setting})
		}
		if g.end != nil || latest[g.setting] != g || !slices.ContainsFunc(inHand, func(id string) bool { return h.games[id] == g }) {
			all[at[g.setting]].count(g.end)
		}
	}
	return all
}

func (s *Statistics) count(end *ending) {
	s.Played++
	if end == nil || !end.won {
		s.Streak = 0
		return
	}
	s.Won++
	s.Streak++
	s.BestStreak = max(s.BestStreak, s.Streak)
	if end.clean {
		s.Times = append(s.Times, end.clock)
	}
}

// BestAndMedian returns those of the times, or false if there are none.
func (s Statistics) BestAndMedian() (best, median time.Duration, ok bool) {
	sorted := slices.Sorted(slices.Values(s.Times))
	if len(sorted) == 0 {
		return 0, 0, false
	}
	return sorted[0], (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2, true
}
