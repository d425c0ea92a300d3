package messages

import (
	"math"
	"time"

	"example.com/gridgame/framework/internal/text"
)

// Percent writes a chance from 0 to 1. Only certainty is 0% or 100%.
func (l Language) Percent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.01:
		return l.Word("format.under-one-percent")
	case chance < 1 && chance > 0.99:
		return l.Word("format.over-99-percent")
	}
	return l.Say(New("format.percent").Int("Percent", int(math.Round(100*chance))))
}

// Tenths writes a time to the tenth of a second.
func (l Language) Tenths(d time.Duration) string { return text.Tenths(d) }

// Date writes a day.
func (l Language) Date(day time.Time) string { return day.Format(time.DateOnly) }
