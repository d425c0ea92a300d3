//go:build cgo && linux

package main

import (
	"encoding/json"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

const (
	leftButton  = 1
	rightButton = 3
)

// minesWindow is expert game 42 of Mines in a real window.
type minesWindow struct {
	*desktop
	program    *exec.Cmd
	complaints strings.Builder
	// rows holds * for a mine.
	rows  []string
	board image.Rectangle
}

func openMines(d *desktop) *minesWindow {
	d.t.Helper()
	flags := []string{"Mines", "--game", "42", "--board-size", "expert"}
	var dealt struct{ Rows []string }
	d.check(json.Unmarshal([]byte(d.output("gridgame", append(flags, "generate", "--json")...)), &dealt))
	w := &minesWindow{desktop: d, program: d.command("gridgame", flags...), rows: dealt.Rows}
	w.program.Stderr = &w.complaints
	d.start(w.program)
	d.awaitTitle("Mines – game 42")
	// The board is the blue of its closed squares, once it fills the window and stays
	// put. The first frame may be drawn before the window has its size.
	d.await("the board", func() bool {
		before := w.board
		w.board = d.find(isClosedSquare)
		return w.board.Dx() > d.window().Dx()*9/10 && w.board == before
	})
	return w
}

func isClosedSquare(r, _, b int) bool { return b > r+70 }

// at returns a pixel of a square, a share of the way from its upper left corner.
func (w *minesWindow) at(row, col int, share float64) image.Point {
	side := float64(w.board.Dx()) / float64(len(w.rows[0]))
	return w.board.Min.Add(image.Pt(int((float64(col)+share)*side), int((float64(row)+share)*side)))
}

func (w *minesWindow) quit() {
	w.t.Helper()
	w.do("key alt+q")
	if err := awaitExit(w.program); err != nil {
		w.t.Fatalf("the program did not quit cleanly: %v\n%s", err, &w.complaints)
	}
}

// unfinished returns the file of the one game that was left.
func (w *minesWindow) unfinished() string {
	w.t.Helper()
	left, err := filepath.Glob(filepath.Join(w.dir, ".config", "gridgame", "Mines", "Unfinished", "*.txt"))
	w.check(err)
	if len(left) != 1 {
		w.t.Fatalf("unfinished games: %q, want one", left)
	}
	saved, err := os.ReadFile(left[0])
	w.check(err)
	return string(saved)
}

// saveAndWant names the win, and looks for it from another run of the program.
func (w *minesWindow) saveAndWant(name string) {
	w.t.Helper()
	w.output("xdotool", "type", name)
	w.do("key Return")
	w.await("the score", func() bool { return w.output("gridgame", "Mines", "scores", "--json") != "" })
	w.quit()
	var got, want struct {
		Name        string
		Game, Score int
		Aided       bool
	}
	want.Name, want.Game, want.Score = name, 42, strings.Count(strings.Join(w.rows, ""), ".")
	w.check(json.Unmarshal([]byte(w.output("gridgame", "Mines", "scores", "--json")), &got))
	if got != want {
		w.t.Errorf("the saved score is %+v, want %+v", got, want)
	}
}

// awaitWin waits for the pink sky of the background, which only a win shows.
func (w *minesWindow) awaitWin() {
	w.t.Helper()
	w.await("the win", func() bool {
		return w.find(func(r, g, b int) bool { return r > b+20 && b > g+25 }).Dx() > w.board.Dx()/8
	})
}

// needed calls open for the safe squares that are still closed when their turn
// comes, row by row. A click after the winning one would land in the dialog.
func (w *minesWindow) needed(open func(row, col int)) {
	var commands strings.Builder
	var squares []image.Point
	for row, line := range w.rows {
		for col, square := range line {
			if square == '.' {
				commands.WriteString("open " + strconv.Itoa(row+1) + " " + strconv.Itoa(col+1) + "\n")
				squares = append(squares, image.Pt(col, row))
			}
		}
	}
	rehearsal := w.command("gridgame", append(w.program.Args[1:], "--json", "--dir", w.t.TempDir())...)
	rehearsal.Stdin = strings.NewReader(commands.String())
	out, err := rehearsal.Output()
	w.check(err)
	score := 0
	for i, line := range strings.Split(strings.TrimSpace(string(out)), "\n")[1:] {
		var after struct{ Score int }
		w.check(json.Unmarshal([]byte(line), &after))
		if after.Score > score {
			open(squares[i].Y, squares[i].X)
		}
		score = after.Score
	}
}

// winExpert plays a whole expert game at each scale, with the input that moves
// returns, and saves the score.
func winExpert(t *testing.T, moves func(*minesWindow) string) {
	for _, scale := range []string{"1", "1.25", "2"} {
		t.Run("scale "+scale, func(t *testing.T) {
			w := openMines(newDesktop(t, "FYNE_SCALE="+scale))
			w.do(moves(w))
			w.awaitWin()
			w.saveAndWant("Ada, 1st")
		})
	}
}

// Each click is near a corner of its square, where a slip would hit a neighbour.
func TestWindowPlaysAnExpertGameByMouse(t *testing.T) {
	winExpert(t, func(w *minesWindow) (input string) {
		w.needed(func(row, col int) { input += click(w.at(row, col, []float64{0.1, 0.88}[(row+col)%2]), leftButton) })
		return input
	})
}

func TestWindowPlaysAnExpertGameByKeyboard(t *testing.T) {
	winExpert(t, func(w *minesWindow) string {
		input, cursor := "key --delay 2 Prior Home", image.Point{}
		w.needed(func(row, col int) {
			input += strings.Repeat(" Down", row-cursor.Y) +
				strings.Repeat(" Right", max(col-cursor.X, 0)) + strings.Repeat(" Left", max(cursor.X-col, 0)) + " space"
			cursor = image.Pt(col, row)
		})
		return input
	})
}

func TestWindowLosesNoClickOfABurstAndKeepsTheGame(t *testing.T) {
	const clicks = 60
	w := openMines(newDesktop(t))
	input := ""
	for i := range clicks {
		// Half of them are double clicks, which a toolkit is apt to merge.
		input += click(w.at(8, i/2, 0.5), rightButton) + " sleep 0.05"
	}
	w.do(input)
	w.quit()
	if saved := w.unfinished(); strings.Count(saved, " mark 9 ") != clicks {
		t.Errorf("want %d moves in:\n%s", clicks, saved)
	}
}

// Fyne watches its settings file and the system's colour scheme together, or neither.
func TestWindowFollowsLightAndDark(t *testing.T) {
	d := newDesktop(t, "FYNE_THEME=")
	settings := filepath.Join(d.dir, ".config", "fyne", "settings.json")
	d.check(os.MkdirAll(filepath.Dir(settings), 0o755))
	d.check(os.WriteFile(settings, []byte(`{"theme":"light"}`), 0o600))
	w := openMines(d)
	// The gaps between the squares have the colour of the window.
	for _, theme := range []string{"dark", "light"} {
		d.check(os.WriteFile(settings, []byte(`{"theme":"`+theme+`"}`), 0o600))
		d.await("the "+theme+" theme", func() bool {
			other := d.find(func(r, g, b int) bool {
				return theme == "dark" && r+g+b == 3*0xff || theme == "light" && r == 0x16 && g == 0x18 && b == 0x1d
			})
			return other.Dx() < w.board.Dx()/2
		})
	}
}

func TestWindowRefusesABadFileWithoutOpening(t *testing.T) {
	cmd := newDesktop(t).command("gridgame", "Mines", "--load", "missing.txt")
	if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != 2 || !strings.Contains(string(out), "missing.txt") {
		t.Errorf("exit status %d, with: %s", cmd.ProcessState.ExitCode(), out)
	}
}

func TestDeadDisplayPlaysInTheTerminal(t *testing.T) {
	cmd := command(t, "gridgame", "Mines", "--game", "42", "--dir", t.TempDir())
	cmd.Env = append(os.Environ(), "DISPLAY=no display at all")
	out, err := cmd.CombinedOutput()
	for _, want := range []string{"cannot be opened, so Mines plays in the terminal", "Mines – game 42"} {
		if err != nil || !strings.Contains(string(out), want) {
			t.Errorf("want %q, got %v and:\n%s", want, err, out)
		}
	}
}
