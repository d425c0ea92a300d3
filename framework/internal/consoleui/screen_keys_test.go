package consoleui

import "testing"

func TestMinesPlaysFromTheKeyboard(t *testing.T) {
	p := play(t, twoMines(t))
	p.keys("f", "right", " ")
	p.seesBoard(
		"  F  [ 1 ]  ·    ·  ",
		"  ·    ·    ·    ·  ",
		"  ·    ·    ·    ·  ",
		"  ·    ·    ·    ·  ")
	p.keys("C", "pgdown", "home", "down", "left", "enter")
	p.seesBoard(
		"  F    1            ",
		"  1    2    1    1  ",
		"       1    ·    ·  ",
		"[   ]  1    ·    ·  ")
	p.sees("Remaining 3   Moves 4   Revealed 11   Mines 1   Time 0:00", "row 4, column 1")
	p.seesNo("aided")
	p.keys("ctrl+z")
	p.sees("Moves 3", "loaded board · aided", "Ctrl+Y Redo")
	p.keys("ctrl+y")
	p.sees("Moves 4", "aided")
}

func TestLettersPlayHangmanAndNeverReachTheCommands(t *testing.T) {
	p := play(t, game(t, "Hangman"))
	p.keys("e", "q", "n")
	p.sees("_    _    E    _", "Lives 5", "game 1")
}

func TestAltPressesButtonsHiddenOnesToo(t *testing.T) {
	p := play(t, game(t, "Mines"))
	p.sees("[Restart]  [New Game]  [Select Game]  [Scores]  [Hint]")
	p.seesNo("Cheat", "About", "Probabilities")
	p.keys("alt+N", "alt+x", "alt+a")
	p.sees("Mines – game 2", "This is game 2 of 5000.")
	p.keys("esc")
	p.seesNo("This is game")
}

func TestQuittingWorksEverywhere(t *testing.T) {
	for _, keys := range [][]string{{"alt+q"}, {"ctrl+c"}, {"f1", "alt+q"}, {"alt+g", "ctrl+c"}, {":", "q", "u", "i", "t", "enter"}} {
		p := play(t, game(t, "Mines"))
		p.keys(keys...)
		if !p.quits() {
			t.Errorf("%q does not quit", keys)
		}
	}
}

func TestAPauseHidesTheBoardUntilAClickThatPlaysNothing(t *testing.T) {
	p := play(t, twoMines(t))
	p.keys("end", " ", "ctrl+p", "home")
	p.seesBoard(
		"[ . ]  .    .    .  ",
		"  .    .    .    .  ",
		"  .    .    .    .  ",
		"  .    .    .    .  ")
	p.keys(" ")
	p.sees("[ · ]  1", "Moves 1")
}
