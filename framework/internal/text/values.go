package text

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// Seconds spells a time for a stored file, to the millisecond.
func Seconds(d time.Duration) string { return strconv.FormatFloat(d.Seconds(), 'f', 3, 64) }

// ParseSeconds undoes Seconds.
func ParseSeconds(s string) (time.Duration, error) {
	const century = 100 * 366 * 24 * 3600
	seconds, err := strconv.ParseFloat(s, 64)
	if err != nil || math.IsNaN(seconds) || seconds < 0 || seconds > century {
		return 0, fmt.Errorf("the time is %s: want seconds, such as 12.345", Quote(s))
	}
	return time.Duration(math.Round(seconds*1000)) * time.Millisecond, nil
}

// ParseCount reads a whole number from 0 up. Its error calls the number what.
func ParseCount(what, s string) (int, error) {
	n, err := strconv.Atoi(s)
	if err != nil || n < 0 {
		return 0, fmt.Errorf("the %s is %s: want a whole number, 0 or more", what, Quote(s))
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
	return time.Time{}, fmt.Errorf("the date is %s: want one such as 2026-12-25T18:30:00Z", Quote(s))
}
