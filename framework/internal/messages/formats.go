package messages

import (
	"math"
	"strconv"
	"strings"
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
func (l Language) Tenths(d time.Duration) string { return l.marked(text.Tenths(d)) }

// Decimal writes a number with so many decimals.
func (l Language) Decimal(value float64, decimals int) string {
	return l.marked(strconv.FormatFloat(value, 'f', decimals, 64))
}

func (l Language) marked(number string) string {
	if l.code == "" {
		return number
	}
	return strings.Replace(number, ".", l.Word("format.decimal-mark"), 1)
}

// Date writes a day.
func (l Language) Date(day time.Time) string {
	if l.code == "" {
		return day.Format(time.DateOnly)
	}
	return l.Say(New("format.date").With("Year", day.Format("2006")).With("Month", day.Format("01")).With("Day", day.Format("02")))
}

// Stopped returns some words with a capital letter and a full stop.
func (l Language) Stopped(words string) string {
	return text.Sentence(words, l.Word("format.full-stop"))
}

// Named writes a value after its name, as in "Difficulty: easy".
func (l Language) Named(name, value string) string {
	return l.Say(New("format.named").With("Name", name).With("Value", value))
}
