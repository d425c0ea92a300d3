package plain

import (
	"strconv"
	"strings"
)

// sentence fills the placeholders of a message. Values come as a name and its filling.
func sentence(id, english string, values ...string) Sentence {
	s := Sentence{ID: id, Values: map[string]string{}}
	var pairs []string
	for i := 0; i < len(values); i += 2 {
		s.Values[values[i]] = values[i+1]
		pairs = append(pairs, "{{."+values[i]+"}}", values[i+1])
	}
	s.English = strings.NewReplacer(pairs...).Replace(english)
	return s
}

// AskNumber asks for a game number.
func AskNumber(last int) Sentence {
	return sentence("contract.ask-number", "Game number, from 1 to {{.Last}}", "Last", strconv.Itoa(last))
}

// NoSuchGame refuses a game number.
func NoSuchGame(typed string, last int) Sentence {
	return sentence("contract.no-such-game", "there is no game {{.Typed}}: want a number from 1 to {{.Last}}",
		"Typed", typed, "Last", strconv.Itoa(last))
}

// Between refuses an option's value.
func Between(low, high int) Sentence {
	return sentence("contract.between", "want a number from {{.Low}} to {{.High}}", "Low", strconv.Itoa(low), "High", strconv.Itoa(high))
}

// Version begins About.
func Version(name, version string) Sentence {
	return sentence("contract.version", "{{.Name}}, version {{.Version}}.", "Name", name, "Version", version)
}

// NumberedBoard ends About in a numbered game.
func NumberedBoard(number, last int) Sentence {
	return sentence("contract.numbered-board", "This is game {{.Number}} of {{.Last}}.", "Number", strconv.Itoa(number), "Last", strconv.Itoa(last))
}

// LoadedBoard ends About on a board from a file.
func LoadedBoard() Sentence {
	return sentence("contract.loaded-board", "This is a loaded board, which has no game number.")
}

// NoBoard ends About while there is no game.
func NoBoard() Sentence { return sentence("contract.no-board", "No game is dealt.") }
