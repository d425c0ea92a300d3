package consoleui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"example.com/gridgame/framework/internal/play/action"
)

func TestHelpScrollsAndLeavesOutHiddenButtons(t *testing.T) {
	p := play(t, game(t, "Mines"))
	p.keys("?")
	p.sees("Open every square", "▼")
	p.keys("end")
	p.sees("leave the game", "▲")
	p.send(tea.WindowSizeMsg{Width: 80, Height: 160})
	p.sees("Right click", "Alt+O", "Alt+Q")
	p.seesNo("Alt+C", "heat", "Alt+E", "Alt+A", "▲")
	p.keys("esc")
	p.sees("Moves 0")
}

func TestStatisticsCountAWin(t *testing.T) {
	p := play(t, twoMines(t))
	winTwoMines(p)
	p.keys("esc", "ctrl+t")
	p.sees("· Statistics", "1 (100%)")
}

func TestAReviewSteps(t *testing.T) {
	p := play(t, game(t, "Mines", "board-size", "6x5/3"))
	p.enter(":open 3 3")
	p.enter(":open 1 2")
	p.keys("ctrl+r")
	p.sees("Replay of", "A mistake lost the game, at move 2", "T Try Again")
	p.keys("m")
	p.sees("Move 2 of 2, open at row 1, column 2")
	p.keys("left")
	p.sees("Move 1 of 2", "Moves 0")
	p.keys("esc")
	p.seesNo("Replay of")
}

func TestAScoreOpensItsReplay(t *testing.T) {
	p := play(t, twoMines(t))
	winTwoMines(p)
	p.enter("Ada")
	p.keys("alt+s", "down", "enter", "home")
	p.sees("Replay of", "Move 1 of 5")
}

func TestPreferencesChangeTheGame(t *testing.T) {
	p := play(t, game(t, "Mines"))
	p.keys("f4", "right", "right", "down", "left")
	p.sees("◂ medium (10×10) ▸", "◂ hard ▸")
	p.keys("enter")
	p.sees("Mines 20")
}

func TestHelpListsEveryKeyAndCommand(t *testing.T) {
	p := play(t, game(t, "Mines"))
	p.send(tea.WindowSizeMsg{Width: 100, Height: 170})
	p.keys("f1")
	for _, menu := range p.game.Menus() {
		for _, c := range menu.Commands {
			if c.Key != "" {
				p.sees(c.Key.Name(p.language), strings.TrimSuffix(p.game.Command(c.ID).Label, "…"))
			}
		}
	}
	p.sees(action.Reserved()...)
}
