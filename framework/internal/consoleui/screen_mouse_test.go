package consoleui

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/scene"
)

func TestALeftClickActsOnReleaseAndARightOneOnPress(t *testing.T) {
	p := play(t, twoMines(t))
	p.down(p.over(1, 1, tea.MouseLeft))
	p.send(tea.MouseMotionMsg(p.over(1, 2, tea.MouseLeft)))
	if pressed := p.view.Scene.Touches; len(pressed) != 1 || pressed[framework.Point{Col: 1}]&scene.Pressed == 0 {
		t.Errorf("the pressed squares are %v, want the one under the pointer", pressed)
	}
	p.sees("Moves 0")
	p.up(p.over(1, 2, tea.MouseLeft))
	p.down(p.over(1, 1, tea.MouseRight))
	p.sees("[ F ]  1    ·")
	p.up(p.over(1, 1, tea.MouseRight))
	p.sees("Moves 2")
}

func TestAClickMustBeginAndEndOnTheBoard(t *testing.T) {
	p := play(t, twoMines(t))
	off, on := p.over(1, 5, tea.MouseLeft), p.over(1, 1, tea.MouseLeft)
	p.down(on)
	p.up(off)
	p.down(off)
	p.up(on)
	p.sees("Moves 0")
}

func TestTheMiddleButtonAndBothButtonsChordOnce(t *testing.T) {
	const left, middle, right = tea.MouseLeft, tea.MouseMiddle, tea.MouseRight
	for _, buttons := range [][]tea.MouseButton{{middle, middle}, {left, right, left, right}, {right, left, left, right}} {
		p := play(t, twoMines(t))
		p.keys("f", "right", " ")
		for _, button := range buttons[:len(buttons)/2] {
			p.down(p.over(1, 2, button))
		}
		p.up(p.over(1, 2, buttons[len(buttons)/2]))
		// The second release, over a mine, must not count.
		p.up(p.over(3, 3, buttons[len(buttons)-1]))
		p.sees("1    2    1    1", "Moves 3")
	}
}

func TestALostReleaseDoesNotTurnTheNextClickIntoAChord(t *testing.T) {
	p := play(t, twoMines(t))
	p.down(p.over(1, 1, tea.MouseRight))
	p.send(tea.MouseMotionMsg(p.over(1, 2, tea.MouseNone)))
	p.click(1, 2)
	p.sees("F  [ 1 ]")
}

func TestTheGroupUnderThePointerIsHighlighted(t *testing.T) {
	p := play(t, game(t, "Collapse", "board-size", "4x4"))
	p.send(tea.MouseMotionMsg(p.over(2, 2, tea.MouseNone)))
	p.seesBoard(
		"( ★ )( ★ )( ★ )( ★ )",
		"  ◆  [ ★ ]  ●  ( ★ )",
		"  ◆    ●    ◆    ●  ",
		"  ★    ◆    ◆    ●  ")
}

func TestBothBarsCanBeClicked(t *testing.T) {
	p := play(t, game(t, "Mines"))
	p.down(p.find("New Game"))
	p.up(p.find("Scores"))
	p.sees("game 1")
	p.seesNo("No scores")
	p.clickOn("New Game")
	p.sees("game 2")
	p.clickOn("Rules and")
	p.sees("Open every square")
	p.pause()
	p.click(4, 4)
	p.clickOn("Close")
	p.sees("Moves 0")
}

func TestTheWheelAndTheScrollBarsMoveALargeBoard(t *testing.T) {
	p := play(t, game(t, "Mines", "board-size", "100x100"))
	p.seesNo("▲", "◀")
	corner := tea.Mouse{X: p.layout().left, Y: p.layout().board.top, Button: tea.MouseWheelDown}
	p.send(tea.MouseWheelMsg(corner))
	p.sees("row 4, column 1", "▲")
	corner.Mod = tea.ModShift
	p.send(tea.MouseWheelMsg(corner))
	p.sees("row 4, column 4", "◀")
	p.clickOn("▼")
	p.clickOn("▶")
	p.seesNo("▼", "▶")
}
