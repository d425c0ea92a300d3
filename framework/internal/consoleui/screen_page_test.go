package consoleui

import (
	"testing"

	tea "charm.land/bubbletea/v2"
)

func TestHelpScrollsAndLeavesOutHiddenButtons(t *testing.T) {
	p := play(t, game(t, "Mines"))
	p.keys("?")
	p.sees("Open every square", "▼")
	p.keys("end")
	p.sees("leave the game", "▲")
	p.send(tea.WindowSizeMsg{Width: 80, Height: 80})
	p.sees("Right click", "Alt-O", "Alt-Q")
	p.seesNo("Alt-C", "heat", "Alt-E", "Alt-A", "▲")
	p.keys("esc")
	p.sees("Moves 0")
}

func TestStatisticsCountAWin(t *testing.T) {
	p := play(t, twoMines(t))
	winTwoMines(p)
	p.keys("esc", "ctrl+t")
	p.sees("· Statistics", "1 (100%)")
}

func TestAReviewRunsBesideTheScreen(t *testing.T) {
	p := play(t, game(t, "Mines", "board-size", "6x5/3"))
	p.enter(":open 1 2")
	p.send(keyOf("ctrl+e"))
	p.sees("Reviewing")
	p.keys("down")
	p.sees("Move 1 of 1, open at row 1, column 2. A needless guess")
}

func TestAReviewThatWasLeftDoesNotComeBack(t *testing.T) {
	p := play(t, game(t, "Mines", "board-size", "6x5/3"))
	p.enter(":open 1 2")
	p.send(keyOf("ctrl+e"))
	p.send(keyOf("esc"))
	p.send(posted(<-p.posted))
	p.seesNo("Review", "Context canceled")
}
