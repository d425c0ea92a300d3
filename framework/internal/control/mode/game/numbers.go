package game

import (
	"example.com/gridgame/framework"
)

// unplayedNumber picks a game that has not been played with some options, while there is any.
func (m *Mode) unplayedNumber(values framework.Options) int {
	p := m.config.Plugin
	played := m.config.Recorder.Disk.History.Played(m.config.Catalog.Setting(values))
	current := m.ownNumber()
	if p.Scoring.ByBoard {
		// Boards that each have a table of their own are levels, and are taken in order.
		return nextNumber(1, p.LastBoard(), func(number int) bool { return !played[number] && number != current })
	}
	return nextNumber(m.config.Pick(p.LastBoard())+1, p.LastBoard(), func(number int) bool {
		_, seen := played[number]
		return !seen && number != current
	})
}

// nextNumber returns the first wanted number from one on, where 1 follows the last. If none is
// wanted it returns that one.
func nextNumber(from, last int, wanted func(int) bool) int {
	for step := range last {
		if number := (from-1+step)%last + 1; wanted(number) {
			return number
		}
	}
	return from
}
