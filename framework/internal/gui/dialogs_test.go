package gui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"example.com/gridgame/framework/internal/gui/fynefix"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/testgame"
)

func TestSelectGameAsksUntilItHasANumber(t *testing.T) {
	p := sitDown(t, digConfig(t))
	p.alt('G')
	for _, wrong := range []string{"0", "21", "ten"} {
		p.write(wrong)
		p.press(fyne.KeyReturn)
		p.sees(`There is no game "` + wrong + `": want a number from 1 to 20.`)
		p.wantTitle("Dig – game 1")
	}
	p.write("7")
	p.press(fyne.KeyReturn)
	p.wantTitle("Dig – game 7")
	p.misses("There is no game")
}

func TestAltKeysWorkWhileTyping(t *testing.T) {
	p := sitDown(t, digConfig(t))
	p.alt('G')
	p.alt('N')
	p.wantTitle("Dig – game 2")
	p.misses("Game number")
}

func TestWinIsSavedOnceUnderTheLastName(t *testing.T) {
	p := sitDown(t, digConfig(t))
	p.click(2, 3, 4)
	p.sees("Solved!", "Rank 1 of 1")
	p.write("Ada")
	p.choose("Undo") // It undoes the typing, not the win.
	p.wantTitle("Dig – game 1")
	p.window.Canvas().Focused().(*fynefix.Entry).SetText("Ada")
	p.press(fyne.KeyReturn)
	p.alt('S')
	p.sees("Scores", "Length: short (4)", "1 Ada", "HighScores.txt")
	p.press(fyne.KeyEscape)
	p.misses("Save Score")

	p.alt('N')
	p.click(1, 3, 4)
	if name := p.window.Canvas().Focused().(*fynefix.Entry); name.SelectedText() != "Ada" {
		t.Errorf("%q is selected, want the last name", name.SelectedText())
	}
	p.write("Bob")
	p.press(fyne.KeyEscape) // Closing the popup in any way keeps the score.
	p.alt('S')
	var highlighted []string
	for _, o := range p.visible() {
		if row, ok := o.(*tableRow); ok && row.highlight.Visible() {
			highlighted = append(highlighted, row.cells[1].Text)
		}
	}
	if fmt.Sprint(highlighted) != "[Bob]" {
		t.Errorf("highlighted: %q, want Bob", highlighted)
	}
}

func TestFailedSaveSaysWhyAndCanBeTriedAgain(t *testing.T) {
	config := digConfig(t)
	obstacle := testgame.WriteFile(t, string(config.Folder), "Replays", "a file in the way")
	p := sitDown(t, config)
	p.click(2, 3, 4)
	p.write("Ada")
	p.press(fyne.KeyReturn)
	p.sees("The score was not saved", "Replays")
	testgame.Must(t, os.Remove(obstacle))
	p.press(fyne.KeyReturn)
	p.sees("Saved the score for Ada")
}

func TestTenMovesAreNotThrownAwayUnasked(t *testing.T) {
	p := sitDown(t, longConfig(t, "12"))
	p.click(2, 3, 4, 5, 6, 7, 8, 9, 10, 11)
	p.alt('N')
	p.sees("10 moves")
	p.press(fyne.KeyEscape)
	p.wantBoard(".oooooooooo.")
	p.alt('N')
	p.tap("Give Up")
	p.wantTitle("Dig – game 2")
}

func TestPreferencesComeFromTheFileAndAreRemembered(t *testing.T) {
	config := digConfig(t)
	p := sitDown(t, config)
	p.choose("Preferences…")
	p.sees("Length", "short (4) long (12)", "Start", "fixed anywhere", "Paint")
	var custom *fynefix.Entry
	for _, o := range p.visible() {
		if e, ok := o.(*fynefix.Entry); ok {
			custom = e
		}
	}
	custom.SetText("1001")
	p.tap("OK")
	p.sees(`Length "1001": want a number from 2 to 1000`)
	p.tap("long (12)")
	p.tap("OK")
	p.wantBoard("............")

	_ = p.close()
	sitDown(t, configFor(config.Plugin, string(config.Folder))).wantBoard("............")
}

func TestSaveGameAsksBeforeReplacing(t *testing.T) {
	p := sitDown(t, digConfig(t))
	p.frame.dialogs.folder = t.TempDir()
	path := filepath.Join(p.frame.dialogs.folder, "dig-game-1.txt")
	p.choose("Save Game…")
	p.press(fyne.KeyReturn)
	p.click(2)
	p.choose("Save Game…")
	p.press(fyne.KeyReturn)
	p.sees("dig-game-1.txt exists")
	if saved := testgame.ReadFile(t, path); !strings.Contains(saved, "moves: 0") {
		t.Errorf("the file was replaced:\n%s", saved)
	}
	p.press(fyne.KeyReturn)
	if saved := testgame.ReadFile(t, path); !strings.Contains(saved, "dig 1 2") {
		t.Errorf("the file lacks the move:\n%s", saved)
	}
	p.sees("Saved the game to " + path)
}

func TestStatisticsCountGamesAndPlotWins(t *testing.T) {
	p := sitDown(t, digConfig(t))
	p.click(1)
	p.alt('N')
	p.click(1, 3, 4)
	p.tap("Don't Save")
	p.choose("Statistics")
	p.sees("2 Played", "1 (50%) Won", "1 Streak", "Your latest unaided wins")
}

func TestSavedScoreReplays(t *testing.T) {
	p := sitDown(t, digConfig(t))
	p.click(4, 2, 3)
	p.write("Ada")
	p.press(fyne.KeyReturn)
	p.alt('S')
	p.press(fyne.KeyDown, fyne.KeyReturn)
	p.await(func() bool { return p.frame.replay != nil && p.frame.replay.track.played == 3 })
	p.wantTitle("Replay of Dig – game 1")
	p.press(fyne.KeyHome, fyne.KeyRight)
	p.wantBoard("...o")
	p.click(1)
	p.wantBoard("...o")
	track := p.frame.replay.track
	track.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(track.xOf(2), 0)}})
	p.wantBoard(".o.o")
	p.press(fyne.KeyEscape)
	p.wantTitle("Dig – game 1")
}

func TestReviewJumpsToTheMistake(t *testing.T) {
	p := sitDown(t, digConfig(t))
	p.choose("Review")
	p.sees("Only a finished game can be reviewed.")
	p.click(2, 3, 1)
	p.tap("Review")
	p.wantBoard(".oo.")
	p.sees("A mistake lost the game, at move 3")
	p.press(fyne.KeyHome)
	p.tap("Next Mistake")
	p.wantBoard(".oo.")
}

func BenchmarkOpenScores(b *testing.B) {
	for _, count := range []int{100, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			var file strings.Builder
			for i := range count {
				fmt.Fprintf(&file, "Ada\t%d.5\t3\t1\t2026-12-25T10:00:00Z\tlength=4\tSOLVED\tclean\tnone\tg%016x\n", i*7919%1000, i)
			}
			config := digConfig(b)
			testgame.WriteFile(b, string(config.Folder), "HighScores.txt", file.String())
			p := sitDown(b, config)
			for b.Loop() {
				p.alt('S')
			}
			p.sees("1 Ada")
		})
	}
}

func TestAStrayClickOrSpaceDoesNotSpoilTheName(t *testing.T) {
	config := digConfig(t)
	testgame.WriteFile(t, string(config.Folder), "HighScores.txt", "Ann\t1\t3\t2\t2026-12-25T10:00:00Z\tlength=4\tSOLVED\tclean\tnone\tg0000000000000001\n")
	p := sitDown(t, config)
	p.click(2, 3, 4)
	name := p.window.Canvas().Focused().(*fynefix.Entry)
	p.write(" ")
	if name.Text != "Ann" {
		t.Errorf("a space made the name %q", name.Text)
	}
	p.window.Canvas().Unfocus()
	p.write("B o")
	if name.Text != "B o" {
		t.Errorf("without the focus the name became %q", name.Text)
	}
}

func TestOpenTakesATypedName(t *testing.T) {
	p := sitDown(t, digConfig(t))
	p.frame.dialogs.folder = t.TempDir()
	testgame.WriteFile(t, p.frame.dialogs.folder, "b.txt", ".*.")
	p.choose("Open…")
	p.write("a.txt")
	p.press(fyne.KeyReturn)
	p.sees("Open", "a.txt: no such file")
	p.write("b.txt")
	p.press(fyne.KeyReturn)
	p.wantTitle("Dig – loaded board")
	p.misses("a.txt")
}

func TestEscapeGoesBackFromBrowsingToTheTypedName(t *testing.T) {
	for command, browse := range map[string]string{"Open…": "Browse…", "Save Game…": "Browse…"} {
		t.Run(command, func(t *testing.T) {
			p := sitDown(t, digConfig(t))
			p.frame.dialogs.folder = t.TempDir()
			p.choose(command)
			p.write("mine.txt")
			p.tap(browse)
			p.press(fyne.KeyEscape)
			if name, ok := p.window.Canvas().Focused().(*fynefix.Entry); !ok || name.Text != "mine.txt" {
				t.Errorf("the typed name is gone: %s", p.text())
			}
		})
	}
}

func TestArrowsPassOverTheTitlesOfScores(t *testing.T) {
	sitDown(t, digConfig(t))
	rows := []view.Row{{Title: "short"}, {}, {Title: "long"}, {}}
	list := newTable(&view.Table{Len: len(rows), Row: func(i int) view.Row { return rows[i] }, Columns: make([]view.Column, 1)}, nil, nil)
	for i, key := range []input.Key{"down", "down", "up", "up"} {
		list.key(key)
		if list.current != []int{1, 3, 1, 1}[i] {
			t.Fatalf("key %d led to line %d", i+1, list.current)
		}
	}
}
