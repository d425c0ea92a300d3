package replayfile

import (
	"strings"

	"example.com/gridgame/plugins/mines/internal/boardfile"
	"example.com/gridgame/plugins/mines/internal/say"
)

// rawSwitches are the options of RAWVF that change what a click does when they are on.
var rawSwitches = []string{"Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperClick", "SuperFlag"}

// rawEndings holds the words for an ending, as the value of "Status" or as an event.
var rawEndings = map[string]ending{
	"won": won, "win": won,
	"lost": lost, "loss": lost, "boom": lost, "blast": lost,
	"nonstandard": unfinished,
	// A player is defeated when an opponent finishes first.
	"defeat": notWon,
}

// rule refuses a line of the header that turns on a rule which we do not play.
func (r *rawReader) rule(key, value string) error {
	value = strings.ToLower(value)
	off := value == "" || value == "off" || value == "0"
	switch {
	case (key == "mode" || key == "level") && (value == "cheat" || value == "marathon"):
		r.otherMode = otherRules(nameRAWVF, value, r.line)
	case key == "lives" && value == "1":
		// One life is the usual rule, unless the program means a spare one and play goes on.
		r.cheat = true
	case key == "lives" && !off:
		return r.otherOption("Lives")
	}
	for _, name := range rawSwitches {
		if strings.EqualFold(key, name) && !off {
			return r.otherOption(name)
		}
	}
	return nil
}

func (r *rawReader) otherOption(name string) error {
	return say.Text("foreign.other-option").With("Format", nameRAWVF).With("Option", name).AtLine(r.line)
}

// noteEnding keeps the ending that a word on the current line states, and reports whether it
// states one.
func (r *rawReader) noteEnding(word string) bool {
	stated, found := rawEndings[strings.ToLower(word)]
	if found {
		line := r.line
		r.endings = append(r.endings, statedEnding{stated, func(cause error) error { return boardfile.Unreadable(nameRAWVF, line, cause) }})
	}
	return found
}
