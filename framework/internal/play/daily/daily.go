// Package daily names the board of the day, which is the same for all players.
package daily

import (
	"time"

	"example.com/gridgame/framework"
)

// Has is false for a game of a few levels, which are played in order.
func Has(p framework.Plugin) bool {
	const daysInAYear = 365
	return !p.Scoring.ByBoard || p.LastBoard() >= daysInAYear
}

// Number returns a game number that goes by the player's date alone. No number comes
// twice before all have come.
//
// Frozen: every release must name the same board on a day.
func Number(now time.Time, last int) int {
	const prime, day = 1_000_003, 24 * 60 * 60
	year, month, date := now.Date()
	days := time.Date(year, month, date, 0, 0, 0, 0, time.UTC).Unix() / day
	return int(max(days, 0)*prime%int64(last)) + 1
}
