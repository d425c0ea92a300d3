//go:build cgo && linux

package main

import (
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// oneClickBoard is won by opening any square far from its corner.
const oneClickBoard = "*.......\n" + "........\n........\n........\n........\n........\n........\n........\n"

func TestNoBurstOfInputLosesAWin(t *testing.T) { winInBursts(t, 4) }

// BenchmarkBursts is the same over 200 wins, which take too long for every run of the tests.
func BenchmarkBursts(b *testing.B) {
	const wins = 200
	for b.Loop() {
		winInBursts(b, wins)
	}
	b.ReportMetric(wins, "scores-kept")
}

// winInBursts wins in the real window, and goes on clicking and pressing keys as a fast player does.
func winInBursts(t testing.TB, wins int) {
	d := newDesktop(t)
	d.check(os.WriteFile(filepath.Join(d.dir, "board.txt"), []byte(oneClickBoard), 0o600))
	w := &minesWindow{desktop: d, program: d.command("gridgame", "Mines", "--load", "board.txt", "--dir", "."), rows: strings.Fields(oneClickBoard)}
	w.program.Stderr = &w.complaints
	d.start(w.program)
	d.awaitTitle("Mines – loaded board")
	random := rand.New(rand.NewPCG(16, 200))
	for won := 1; won <= wins; won++ {
		w.awaitClosedBoard()
		w.do(click(w.at(3+random.IntN(5), 3+random.IntN(5), 0.5), leftButton) + burst(random, w.board))
		d.await(fmt.Sprint("score ", won), func() bool {
			w.do("key Escape")
			file, _ := os.ReadFile(filepath.Join(d.dir, "Mines", "HighScores.txt"))
			return strings.Count(string(file), "SOLVED") == won
		})
		w.do("key alt+r")
	}
	w.quit()
	if strings.Contains(w.complaints.String(), "panic") {
		t.Error(&w.complaints)
	}
}

// awaitClosedBoard waits for a square board of closed squares that stays put.
func (w *minesWindow) awaitClosedBoard() {
	w.await("the closed board", func() bool {
		before := w.board
		w.board = w.find(isClosedSquare)
		return w.board == before && w.board.Dx() > w.window().Dx()/3 && w.board.Dy()*20/w.board.Dx() >= 19 && w.board.Dx()*20/w.board.Dy() >= 19
	})
}

// burst returns clicks on the board and keys of the board, 0 to 50 ms apart, written as for xdotool.
func burst(random *rand.Rand, board image.Rectangle) (input string) {
	keys := []string{"space", "Return", "Left", "Down", "f", "c", "Escape"}
	for range 1 + random.IntN(12) {
		input += fmt.Sprintf(" sleep %.3f", random.Float64()*0.05)
		if random.IntN(3) == 0 {
			input += " key --delay 0 " + keys[random.IntN(len(keys))]
			continue
		}
		at := board.Min.Add(image.Pt(random.IntN(board.Dx()), random.IntN(board.Dy())))
		input += click(at, 1+random.IntN(3))
	}
	return input
}
