package replayfile

import (
	"strconv"
	"strings"
	"time"
)

const (
	hundredth = 10 * time.Millisecond
	// mostDrift is how far a program's clock may be from the times of its own events. Sound files
	// differ by hundredths. A wider gap means that the stored time is wrong, as Arbiter's can be,
	// or that it counts from one second.
	mostDrift = 500 * time.Millisecond
)

// storedTime is the time of a game as its file states it. The zero value means that it states none.
type storedTime struct {
	took time.Duration
	// unit is the smallest step in which the file can state a time.
	unit time.Duration
}

// settle returns the time to report for a game whose events took the given time. That is the
// stored time, unless it is far off or the events give the same time with more decimals. The clock
// of an abandoned game may have run for any time after its last event.
func (s storedTime) settle(events time.Duration, abandoned bool) time.Duration {
	farOff := s.took < events-mostDrift || s.took > events+mostDrift && !abandoned
	if s.took <= 0 || farOff || events.Truncate(s.unit) == s.took {
		return events
	}
	return s.took
}

// parseSeconds reads a time such as "12.34" or "-0,5", to the millisecond.
func parseSeconds(text string) (at time.Duration, ok bool) {
	digits, negative := strings.CutPrefix(text, "-")
	whole, decimals, _ := strings.Cut(strings.Replace(digits, ",", ".", 1), ".")
	millis, err := strconv.ParseUint(whole+(decimals + "000")[:3], 10, 32)
	at = time.Duration(millis) * time.Millisecond
	if negative {
		at = -at
	}
	return at, err == nil
}

// parseStoredTime reads seconds whose decimals show their unit. Any other text states no time.
func parseStoredTime(text string) storedTime {
	took, ok := parseSeconds(text)
	if !ok {
		return storedTime{}
	}
	stored := storedTime{took, time.Second}
	if mark := strings.IndexAny(text, ".,"); mark >= 0 {
		for range min(len(text[mark+1:]), 3) {
			stored.unit /= 10
		}
	}
	return stored
}
