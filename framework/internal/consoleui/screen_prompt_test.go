package consoleui

import (
	"os"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"example.com/gridgame/framework/internal/consoleui/widget"
)

func TestAWrongAnswerCanBeCorrected(t *testing.T) {
	p := play(t, game(t, "Mines"))
	p.keys("alt+g")
	p.enter("5001")
	p.sees(`There is no game "5001"`, ": 5001", "game 1")
	p.keys("backspace", "enter")
	p.sees("game 500")
	p.seesNo("Game number")
}

func TestALongGameIsNotThrownAwayWithoutAYes(t *testing.T) {
	p := play(t, game(t, "Mines"))
	p.keys(slices.Repeat([]string{"f"}, 10)...)
	p.keys("alt+n", " ")
	p.sees("Give up this game, after 10 moves?")
	p.keys("esc")
	p.sees("game 1", "Moves 10")
	p.keys("alt+g")
	p.enter("7")
	p.keys("Y")
	p.sees("game 7", "Moves 0")
}

func TestAWinOffersTheLastNameAndPicksOutTheNewScore(t *testing.T) {
	p := play(t, twoMines(t))
	winTwoMines(p)
	p.sees("Solved!", "Rank 1 of 1", "3BV 5")
	p.enter("Ada q")
	p.keys("alt+r")
	winTwoMines(p)
	p.sees("Your name: Ada q", "ranks apart")
	p.enter("Grace")
	p.keys("alt+s")
	p.sees("· Scores", "1  Ada q", "1  Grace")
	picked, _, _ := strings.Cut(p.theme.Say(widget.Picked, "|"), "|")
	if content := p.View().Content; !strings.Contains(content, picked+"1  Grace") || strings.Count(content, picked) != 1 {
		t.Errorf("the new score alone should be picked out: %q", content)
	}
}

func TestOnlyDontSaveDropsAScore(t *testing.T) {
	for key, want := range map[string]int{"esc": 1, "ctrl+c": 1, "alt+q": 1, "f8": 0} {
		config := twoMines(t)
		p := play(t, config)
		winTwoMines(p)
		p.keys("A", key)
		p.close()
		if list, err := config.Book().Load(); err != nil || len(list.Scores) != want || want == 1 && list.Scores[0].Name != "A" {
			t.Errorf("after %s the scores are %v, %v, want %d", key, list.Scores, err, want)
		}
		config.Load = ""
		if offer := play(t, config).game.Offer(); offer != "" {
			t.Errorf("after %s the next run offers %q", key, offer)
		}
	}
}

func TestAFailedSaveSaysWhyAndCanBeTriedAgain(t *testing.T) {
	config := twoMines(t)
	p, obstacle := play(t, config), config.Book().Path()
	if err := os.Mkdir(obstacle, 0o700); err != nil {
		t.Fatal(err)
	}
	winTwoMines(p)
	p.keys("enter")
	p.sees("A score needs a name.")
	p.enter("Ada")
	p.sees("The score was not saved", "Your name: Ada")
	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
	p.keys("enter")
	p.sees("Saved the score for Ada: rank 1 of 1.")
}

func TestPastedTextStaysText(t *testing.T) {
	p := play(t, twoMines(t))
	p.send(tea.PasteMsg{Content: "f :quit\n"})
	p.sees("Moves 0")
	winTwoMines(p)
	p.send(tea.PasteMsg{Content: "A\x1b[2J\r\n\u202eB\n"})
	p.sees(`Your name: A[2J \u202eB`)
	p.keys("enter")
	p.sees(`for A[2J \u202eB`)
	p.keys("alt+s")
	p.sees(`1  A[2J \u202eB`)
}

func TestTheCommandLineRunsCommandsAndKeepsAMistypedOne(t *testing.T) {
	p := play(t, twoMines(t))
	p.enter(":open 1 4")
	p.sees("Moves 1")
	p.enter(":cheatt")
	p.sees(`"cheatt" is no command`, ": cheatt")
	p.keys("backspace", "enter")
	p.sees("[ * ]")
}
