package store

import (
	"math"
	"strconv"
	"strings"
	"time"

	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/text"
)

// ErrLongLine refuses a line of more than [text.MaxLine] bytes.
var ErrLongLine = messages.New("file.long-line").Int("Most", text.MaxLine)

// Seconds spells a time for a stored file, to the millisecond.
func Seconds(d time.Duration) string { return strconv.FormatFloat(d.Seconds(), 'f', 3, 64) }

// ParseSeconds undoes Seconds, and takes what ParseNumber does.
func ParseSeconds(s string) (time.Duration, error) {
	const century = 100 * 366 * 24 * 3600
	seconds, err := ParseNumber(s)
	if err != nil || seconds < 0 || seconds > century {
		return 0, messages.New("stored.bad-time").Quote("Found", s)
	}
	return time.Duration(math.Round(seconds*1000)) * time.Millisecond, nil
}

// ParseCount reads a whole number from 0 up, as ParseWhole does. Its error calls the number what.
func ParseCount(what messages.Text, s string) (int, error) {
	n, err := ParseWhole(s)
	if err != nil || n < 0 {
		return 0, messages.New("stored.bad-count").Part("What", what).Quote("Found", s)
	}
	return n, nil
}

// ParseDate reads a date and time in the form of RFC 3339, or as a spreadsheet
// shortens that. It takes no form in which day and month could be mistaken.
func ParseDate(s string) (time.Time, error) {
	for _, layout := range [...]string{time.RFC3339, "2006-01-02T15:04:05Z0700", "2006-01-02 15:04:05Z07:00", "2006-01-02T15:04:05", time.DateTime, "2006-01-02 15:04", time.DateOnly} {
		if date, err := time.Parse(layout, strings.ToUpper(s)); err == nil {
			return date, nil
		}
	}
	return time.Time{}, messages.New("stored.bad-date").Quote("Found", s)
}
