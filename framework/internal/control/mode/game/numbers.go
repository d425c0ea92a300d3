package game

import (
	"time"

	"example.com/gridgame/framework"
)

// unplayedNumber picks a game that has not been played with some options, while there is any.
func (m *Mode) unplayedNumber(values framework.Options) int {
	p := m.config.Plugin
	played := m.config.Recorder.Disk.History.Played(m.config.Catalog.Setting(values))
	current := m.game.Timeline().Setup().Number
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

// HasBoardOfTheDay is false for a game of a few levels, which are played in order.
func HasBoardOfTheDay(p framework.Plugin) bool {
	const daysInAYear = 365
	return !p.Scoring.ByBoard || p.LastBoard() >= daysInAYear
}

// BoardOfTheDay returns a game number that goes by the player's date alone. No number comes
// twice before all have come.
//
// Frozen: every release must name the same board on a day.
func BoardOfTheDay(now time.Time, last int) int {
	const prime, day = 1_000_003, 24 * 60 * 60
	year, month, date := now.Date()
	days := time.Date(year, month, date, 0, 0, 0, 0, time.UTC).Unix() / day
	return int(max(days, 0)*prime%int64(last)) + 1
}
