package framework

import (
	"fmt"
	"slices"
	"testing"
)

// press returns what a button asks of its host, where the player gives the
// answer to any question.
func press(b Button, p Plugin, setup Setup, answer string) (did []string) {
	b.Do(&Host{
		Plugin:     p,
		Setup:      setup,
		Restart:    func() { did = append(did, "restart") },
		Select:     func(number int) { did = append(did, fmt.Sprint("select ", number)) },
		Tell:       func(message string) { did = append(did, message) },
		ShowScores: func() { did = append(did, "scores") },
		Ask: func(question string, take func(string) error) {
			did = append(did, question)
			if err := take(answer); err != nil {
				did = append(did, err.Error())
			}
		},
	})
	return did
}

func TestReadyButtons(t *testing.T) {
	nim := Plugin{Name: "Nim", Version: "1.2"}
	for _, c := range []struct {
		button Button
		key    rune
		setup  Setup
		want   string
	}{
		{RestartButton(), 'R', Setup{Number: 7}, "restart"},
		{ScoresButton(), 'S', Setup{Number: 7}, "scores"},
		{NewGameButton(), 'N', Setup{Number: 4999}, "select 5000"},
		{NewGameButton(), 'N', Setup{Number: 5000}, "select 1"},
		{NewGameButton(), 'N', Setup{Board: "|||"}, "select 1"},
		{AboutButton(), 'A', Setup{Number: 7}, "Nim, version 1.2. This is game 7 of 5000."},
		{AboutButton(), 'A', Setup{Board: "|||"}, "Nim, version 1.2. This is a loaded board, which has no game number."},
	} {
		if did := press(c.button, nim, c.setup, ""); !slices.Equal(did, []string{c.want}) {
			t.Errorf("%s did %q, want %q", c.button.Label, did, c.want)
		}
		if c.button.Key != c.key || c.button.Hidden != (c.button.Label == "About") {
			t.Errorf("%s has Alt-%c and Hidden %t", c.button.Label, c.button.Key, c.button.Hidden)
		}
	}
}

func TestSelectGame(t *testing.T) {
	for answer, want := range map[string]string{
		"1":      "select 1",
		"  12  ": "select 12",
		"0":      `there is no game "0": want a number from 1 to 12`,
		"13":     `there is no game "13": want a number from 1 to 12`,
		"two":    `there is no game "two": want a number from 1 to 12`,
		"":       `there is no game "": want a number from 1 to 12`,
	} {
		did := press(SelectGameButton(), Plugin{Boards: 12}, Setup{Number: 3}, answer)
		if !slices.Equal(did, []string{"Game number, from 1 to 12", want}) {
			t.Errorf("%q did %q, want %q", answer, did, want)
		}
	}
}
