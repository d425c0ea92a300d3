// Package scores keeps HighScores.txt, and the replay of each score. It ranks by
// the plugin's rule, and knows no other.
package scores

import (
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/move"
)

// maxName is the most characters in a player's name.
const maxName = 100

// Score is one saved game's result.
type Score struct {
	framework.Result
	Name     string
	Number   int
	Date     time.Time
	Setting  options.Setting
	Standing record.Standing
	// Start is the start square, where the player chose it.
	Start *framework.Point
	// Moves is their count, in a game that ranks by it, and else 0.
	Moves   int
	Figures Figures
	// Rules is the revision of the game's rules that the score was made under, or empty.
	Rules string
	// ID names the replay, and keeps one game from being saved twice.
	ID string
	// Place is the rank in its group, from 1, once Groups has been called.
	Place int
}

// CheckName refuses a name that cannot be saved.
func CheckName(name string) error {
	switch length := utf8.RuneCountInString(name); {
	case !strings.ContainsFunc(name, shows):
		return messages.New("score.no-name")
	case !utf8.ValidString(name):
		return messages.New("score.name-no-text")
	case length > maxName:
		return messages.New("score.long-name").Int("Length", length).Int("Most", maxName)
	}
	return nil
}

// shows reports whether a character leaves ink by itself.
func shows(char rune) bool {
	const brailleBlank = '\u2800'
	return char != brailleBlank && !unicode.In(char, unicode.Z, unicode.Cc, unicode.Cf, unicode.M, unicode.Other_Default_Ignorable_Code_Point)
}

var table = store.Table{
	Format:   store.Format{Kind: "scores", Version: 1},
	Columns:  []string{"Name", "Seconds", "Score", "Game", "Date", "Setting", "Result", "Standing", "Start", "Replay"},
	Optional: []string{"Moves", "Rules"},
}

const noStart = "none"

func (s Score) movesField() string {
	if s.Moves == 0 {
		return ""
	}
	return strconv.Itoa(s.Moves)
}

func (s Score) fields() []string {
	start := noStart
	if s.Start != nil {
		start = move.FormatPoint(*s.Start)
	}
	return []string{
		s.Name, store.Seconds(s.Time), strconv.Itoa(s.Score), strconv.Itoa(s.Number),
		s.Date.Format(time.RFC3339), string(s.Setting), string(s.State), s.Standing.String(), start, s.ID, s.movesField(), s.Rules,
	}
}

func parse(fields []string) (Score, error) {
	s := Score{Name: fields[0]}
	s.State = framework.State(strings.ToUpper(fields[6]))
	var err error
	s.Time, err = store.ParseSeconds(fields[1])
	if err != nil {
		return s, err
	}
	s.Score, err = store.ParseWhole(fields[2])
	if err != nil {
		return s, messages.New("stored.bad-score").Quote("Found", fields[2])
	}
	s.Number, err = store.ParseCount(messages.New("stored.game-number"), fields[3])
	if err != nil {
		return s, err
	}
	s.Date, err = store.ParseDate(fields[4])
	if err != nil {
		return s, err
	}
	s.Setting, err = options.ParseSetting(fields[5])
	if err != nil {
		return s, err
	}
	s.Standing, err = record.ParseStanding(fields[7])
	if err != nil {
		return s, err
	}
	if !strings.EqualFold(fields[8], noStart) {
		s.Start = new(framework.Point)
		*s.Start, err = move.ParsePoint(fields[8])
		if err != nil {
			return s, err
		}
	}
	// A player's own column of that name may hold anything.
	s.Moves, _ = store.ParseWhole(fields[10])
	s.Rules, _ = record.ParseID(fields[11])
	s.Figures = parseFigures(fields[12:])
	s.ID, err = record.ParseID(fields[9])
	return s, err
}
