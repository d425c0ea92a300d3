//go:build unix

package scripts

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/gridgame/framework"
)

// timings holds the CPU time of each piece of work, which other work on the machine disturbs least.
type timings []time.Duration

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func (t *timings) measure(work func()) {
	start := cpuTime()
	work()
	*t = append(*t, cpuTime()-start)
}

func (t timings) report(b *testing.B) {
	var total time.Duration
	for _, d := range t {
		total += d
	}
	slices.Sort(t)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(total.Seconds()*1000/float64(len(t)), "mean-ms")
	b.ReportMetric(t[len(t)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(t[len(t)-1].Seconds()*1000, "max-ms")
}

// BenchmarkPuzzleDeal deals a whole game, as New Game does.
func BenchmarkPuzzleDeal(b *testing.B) {
	for _, item := range wholeMenu() {
		b.Run(item.String(), func(b *testing.B) {
			var deals timings
			for b.Loop() {
				deals.measure(func() { dealt(b, item.game, len(deals)+1, item.options()) })
			}
			deals.report(b)
		})
	}
}

// hints measures each hint, with its words and marks, on the way through a game.
func (t *timings) hints(b *testing.B, game string, g framework.Game) {
	for hint := hintOf(game); g.State() == framework.Playing; {
		var advice framework.Advice
		var err error
		t.measure(func() { advice, err = hint(b.Context(), g) })
		if err != nil {
			b.Fatal(err)
		}
		g.Play(*advice.Suggest)
	}
}

func BenchmarkPuzzleHint(b *testing.B) {
	for _, item := range []menuItem{
		{"Sudoku", "", "expert"}, {"Nonogram", "30x30", ""}, {"LightUp", "14x14", "hard"}, {"Queens", "10x10", "hard"},
		{"Calcudoku", "9x9", "hard"}, {"Towers", "7x7", "hard"}, {"Loop", "15x15", "hard"},
	} {
		b.Run(item.String(), func(b *testing.B) {
			var all timings
			for number := 1; b.Loop(); number++ {
				all.hints(b, item.game, dealt(b, item.game, number, item.options()))
			}
			all.report(b)
		})
	}
	b.Run("Sudoku/bank", func(b *testing.B) {
		var all timings
		for lines := bank(b); b.Loop(); {
			for _, line := range lines {
				all.hints(b, "Sudoku", loaded(b, "Sudoku", line))
			}
		}
		all.report(b)
	})
	b.Run("Nonogram/50x60", func(b *testing.B) {
		var all timings
		for file := largeNonogram(b, 50, 60); b.Loop(); {
			all.hints(b, "Nonogram", loaded(b, "Nonogram", file))
		}
		all.report(b)
	})
}

// largeNonogram returns the file of a picture of random discs that has one solution.
func largeNonogram(b *testing.B, cols, rows int) string {
	p := pluginNamed("Nonogram")
	for seed := range uint64(1000) {
		random := rand.New(rand.NewPCG(seed, 1))
		filled := make([]bool, rows*cols)
		for range 25 {
			row, col, radius := random.IntN(rows), random.IntN(cols), 3+random.IntN(10)
			for i := range filled {
				down, right := i/cols-row, i%cols-col
				filled[i] = filled[i] != (down*down+right*right < radius*radius)
			}
		}
		file := fmt.Sprintf("width %d\nheight %d\nrows\n%scolumns\n%s", cols, rows, runsOf(filled, rows, cols, cols, 1), runsOf(filled, cols, 1, rows, cols))
		if _, err := p.Deal(b.Context(), framework.Setup{Board: file}); err == nil {
			return file
		}
	}
	b.Fatal("found no picture with one solution")
	return ""
}

// runsOf writes the runs of so many lines, which begin so far apart and have so many squares so far apart.
func runsOf(filled []bool, lines, apart, length, step int) (written string) {
	for line := range lines {
		squares := []byte(strings.Repeat(" ", length))
		for i := range squares {
			if filled[line*apart+i*step] {
				squares[i] = '#'
			}
		}
		written += "0"
		for run := range strings.FieldsSeq(string(squares)) {
			written += fmt.Sprint(",", len(run))
		}
		written += "\n"
	}
	return written
}
