package scene

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// SpreadNotes returns notes with a space for each of the game's values that is not among
// them, so that each value has a place of its own. Other notes stay as they are.
func (s Scene) SpreadNotes(notes string) string {
	for _, verb := range s.Game.Grammar() {
		if notes != "" && verb.Values != "" && strings.Trim(notes, verb.Values) == "" {
			return strings.Map(func(value rune) rune {
				if strings.ContainsRune(notes, value) {
					return value
				}
				return ' '
			}, verb.Values)
		}
	}
	return notes
}

// Remaining returns how many of each value are still to be placed, if the game says so and
// its board is in view.
func (s Scene) Remaining() map[rune]int {
	if s.Hidden {
		return nil
	}
	return s.Game.Layout().Remaining
}

// PrintedCorner returns a corner label as a book would print it: "12*" becomes "12×", and "2/"
// becomes "2÷".
func PrintedCorner(label string) string {
	sign, size := utf8.DecodeLastRuneInString(label)
	number := label[:len(label)-size]
	printed, isSign := map[rune]string{'*': "×", '/': "÷", '-': "−"}[sign]
	if isSign && number != "" && strings.TrimFunc(number, unicode.IsDigit) == "" {
		return number + printed
	}
	return label
}
