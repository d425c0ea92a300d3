package scene

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/gridgame/framework"
)

// Run is a part of a message. Its mark is the one whose sign it begins with, or zero.
type Run struct {
	Text string
	Mark framework.Mark
}

// Runs cuts a message at each sign that is on the board, and after the digits that follow it.
func (s Scene) Runs(message string) (runs []Run) {
	signed := map[rune]framework.Mark{}
	for _, mark := range s.Advice.Marks {
		for _, sign := range mark.Sign() {
			signed[sign] = mark
		}
	}
	for message != "" {
		at := strings.IndexFunc(message, func(char rune) bool { return signed[char] != 0 })
		if at < 0 {
			return append(runs, Run{Text: message})
		}
		sign, size := utf8.DecodeRuneInString(message[at:])
		rest := strings.TrimLeftFunc(message[at+size:], unicode.IsDigit)
		runs, message = append(runs, Run{Text: message[:at]}, Run{Text: message[at : len(message)-len(rest)], Mark: signed[sign]}), rest
	}
	return runs
}
