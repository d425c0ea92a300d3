package text

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// Escape spells any text as one value of a stored file. The result has no tab,
// line break or control character and no space at either end. It does not begin
// like a comment, a quotation or a spreadsheet's formula, and neither does any
// part of it after a comma or semicolon, where a spreadsheet may split it.
func Escape(s string) string {
	var out strings.Builder
	fresh := true
	for at, r := range s {
		edge := at == 0 || at+len(string(r)) == len(s)
		switch {
		case r == '\t':
			out.WriteString(`\t`)
		case r == '\n':
			out.WriteString(`\n`)
		case steers(r), edge && unicode.IsSpace(r):
			out.WriteString(codePoint(r))
		case r == '\\', fresh && strings.ContainsRune(`=+-@#;"'“‘`, r):
			out.WriteString(`\` + string(r))
		default:
			out.WriteRune(r)
		}
		fresh = r == ',' || r == ';' || fresh && unicode.IsSpace(r)
	}
	return out.String()
}

// Unescape undoes Escape, after removing the spaces and quotes that an editor or
// spreadsheet may have put around the value.
func Unescape(value string) string {
	s := Unquote(value)
	if strings.HasPrefix(strings.TrimSpace(value), `"`) {
		s = strings.ReplaceAll(s, `""`, `"`)
	}
	if !strings.Contains(s, `\`) {
		return s
	}
	var out strings.Builder
	for {
		before, after, _ := strings.Cut(s, `\`)
		out.WriteString(before)
		if after == "" {
			return out.String()
		}
		s = after[1:]
		code, err := strconv.ParseUint(s[:min(4, len(s))], 16, 16)
		switch {
		case after[0] == 't':
			out.WriteByte('\t')
		case after[0] == 'n':
			out.WriteByte('\n')
		case after[0] == 'u' && len(s) >= 4 && err == nil:
			out.WriteRune(rune(code))
			s = s[4:]
		default:
			out.WriteByte(after[0])
		}
	}
}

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

// ParseDate reads a date and time in the form of RFC 3339.
func ParseDate(s string) (time.Time, error) {
	date, err := time.Parse(time.RFC3339, strings.ToUpper(s))
	if err != nil {
		return date, fmt.Errorf("the date is %s: want one such as 2026-12-25T18:30:00Z", Quote(s))
	}
	return date, nil
}
