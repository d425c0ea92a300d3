package text

import (
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// Printable returns s with every character that could steer a terminal, break a
// line or reorder its neighbours spelled out, as in "\x1b".
func Printable(s string) string {
	return spellOut(s, func(r rune) string { return strings.Trim(strconv.QuoteRune(r), "'") })
}

// PrintableLines is Printable for text that keeps its line breaks.
func PrintableLines(s string) string {
	lines := strings.Split(s, "\n")
	for i, line := range lines {
		lines[i] = Printable(line)
	}
	return strings.Join(lines, "\n")
}

// WriteJSON writes a value as one line of JSON that is safe on a terminal.
func WriteJSON[T any](w io.Writer, value T) error {
	var line strings.Builder
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	_, err := io.WriteString(w, spellOut(strings.TrimSuffix(line.String(), "\n"), codePoint)+"\n")
	return err
}

func steers(r rune) bool {
	if r < utf8.RuneSelf {
		return r < ' ' || r == 0x7F
	}
	return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) || r == byteOrderMark
}

func codePoint(r rune) string { return fmt.Sprintf(`\u%04x`, r) }

func spellOut(s string, spell func(rune) string) string {
	if utf8.ValidString(s) && !strings.ContainsFunc(s, steers) {
		return s
	}
	var out strings.Builder
	for _, r := range s {
		if steers(r) {
			out.WriteString(spell(r))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// Quote returns a player's text in quotes, cut short enough for a message.
func Quote(s string) string { return `"` + Printable(Short(s)) + `"` }

// Short cuts a player's text short enough for a message.
func Short(s string) string {
	const most = 40
	count := 0
	for at := range s {
		count++
		if count > most {
			return s[:at] + "…"
		}
	}
	return s
}

// Sentence returns a message with a capital letter and a full stop, as a dialog
// or banner shows it. One that begins with a file's name keeps its spelling.
func Sentence(message, stop string) string {
	word, _, _ := strings.Cut(message, " ")
	if !strings.ContainsAny(word, `./\:,`) {
		message = Capital(message)
	}
	if last, _ := utf8.DecodeLastRuneInString(message); strings.ContainsRune(".?。？", last) {
		return message
	}
	return message + stop
}

// Capital returns a text with a capital first letter.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}

// Clock returns a time in whole seconds, as in "1:07" or "2:01:07".
func Clock(d time.Duration) string {
	seconds := int(d / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Tenths returns a time with tenths of a second, as in "1:07.3".
func Tenths(d time.Duration) string {
	return fmt.Sprintf("%s.%d", Clock(d), d%time.Second/(time.Second/10))
}

// FirstSentence returns the beginning of a text, up to its first full stop.
func FirstSentence(s string) string {
	line, _, _ := strings.Cut(s, "\n")
	if before, _, more := strings.Cut(line, "。"); more {
		return before + "。"
	}
	if before, _, more := strings.Cut(line, ". "); more {
		return before + "."
	}
	return line
}
