//go:build unix

package deduce_test

import (
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"example.com/gridgame/framework/deduce"
)

// These benchmarks report CPU time, which other work on the machine disturbs least. Run them
// with -cpu 1, so that the garbage collector's share is counted as it would be felt.

func cpuTime(who int) time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(who, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// timings holds how much CPU time each piece of work took.
type timings []time.Duration

func (t *timings) measure(work func()) {
	start := cpuTime(syscall.RUSAGE_SELF)
	work()
	*t = append(*t, cpuTime(syscall.RUSAGE_SELF)-start)
}

func (t timings) report(b *testing.B) {
	var total time.Duration
	for _, d := range t {
		total += d
	}
	slices.Sort(t)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds(total)/float64(len(t)), "mean-ms")
	b.ReportMetric(milliseconds(t[len(t)*99/100]), "p99-ms")
	b.ReportMetric(milliseconds(t[len(t)-1]), "max-ms")
}

// BenchmarkBesideTatham takes turns with one of Simon Tatham's generators. Each deal states
// its rules anew. The measures of Calcudoku and Towers are kept from one deal to the next,
// except in the two that are called first.
func BenchmarkBesideTatham(b *testing.B) {
	const batch = 200
	firstCalcudoku, firstTowers := gameNamed("Calcudoku"), gameNamed("Towers")
	firstCalcudoku.name, firstTowers.name = "FirstCalcudoku", "FirstTowers"
	firstCalcudoku.rules = func(n int, _ string) *deduce.Rules { return calcudoku(n, newOperations()) }
	firstTowers.rules = func(n int, _ string) *deduce.Rules { return towers(n, false, deduce.NewMeasure(towersSeen)) }
	for _, c := range []struct {
		item          menuItem
		program, kind string
	}{
		{menuItem{gameNamed("Sudoku"), 9, "hard"}, "solo", "3x3da"},
		{menuItem{gameNamed("Sudoku"), 9, "expert"}, "solo", "3x3de"},
		{menuItem{gameNamed("LightUp"), 10, "hard"}, "lightup", "10x10b20s2d2"},
		{menuItem{gameNamed("Calcudoku"), 6, "hard"}, "keen", "6dh"},
		{menuItem{gameNamed("Towers"), 5, "hard"}, "towers", "5dh"},
		{menuItem{firstCalcudoku, 6, "hard"}, "keen", "6dh"},
		{menuItem{firstTowers, 5, "hard"}, "towers", "5dh"},
		{menuItem{gameNamed("Loop"), 7, "hard"}, "loopy", "7x7t0dh"},
	} {
		b.Run(c.item.String(), func(b *testing.B) {
			ours, theirs := cpuTime(syscall.RUSAGE_SELF), cpuTime(syscall.RUSAGE_CHILDREN)
			deals := 0
			for b.Loop() {
				tatham(b, c.program, c.kind+"#"+strconv.Itoa(deals), batch)
				for range batch {
					c.item.deal(b, deals)
					deals++
				}
			}
			ours, theirs = cpuTime(syscall.RUSAGE_SELF)-ours, cpuTime(syscall.RUSAGE_CHILDREN)-theirs
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(milliseconds(ours)/float64(deals), "our-ms")
			b.ReportMetric(milliseconds(theirs)/float64(deals), "Tatham-ms")
			b.ReportMetric(float64(ours)/float64(theirs), "ratio")
		})
	}
}

func BenchmarkDeal(b *testing.B) {
	for _, item := range wholeMenu() {
		b.Run(item.String(), func(b *testing.B) {
			var deals timings
			for b.Loop() {
				deals.measure(func() { item.deal(b, len(deals)) })
			}
			deals.report(b)
		})
	}
}

// hints measures each hint on the way through a puzzle.
func (t *timings) hints(b *testing.B, puzzle *deduce.Puzzle, moves deduce.Moves) {
	var position []deduce.Fact
	for {
		var hint deduce.Hint
		var err error
		t.measure(func() { hint, err = puzzle.Hint(b.Context(), position, moves) })
		if err != nil {
			return
		}
		position = append(position, hint.Move)
	}
}

func BenchmarkHint(b *testing.B) {
	for _, g := range games {
		for _, item := range g.at(slices.Max(g.sizes)) {
			b.Run(item.String(), func(b *testing.B) {
				var all timings
				for seed := 0; b.Loop(); seed++ {
					all.hints(b, puzzleOf(b, item.deal(b, seed)), g.moves())
				}
				all.report(b)
			})
		}
	}
	loadedHints := func(b *testing.B, moves deduce.Moves, puzzles ...loaded) {
		var all timings
		for b.Loop() {
			for _, l := range puzzles {
				all.hints(b, l.puzzle(b), moves)
			}
		}
		all.report(b)
	}
	b.Run("bank", func(b *testing.B) { loadedHints(b, deduce.OnlyTrue, bank(b)...) })
	b.Run("drawing", func(b *testing.B) { loadedHints(b, deduce.TrueOrFalse, loadPicture(b, drawing(50, 60, 0)...)) })
}

func BenchmarkCountSolutions(b *testing.B) {
	for title, puzzles := range map[string]func(*testing.B) []loaded{
		"bank":    func(b *testing.B) []loaded { return bank(b) },
		"drawing": func(b *testing.B) []loaded { return []loaded{loadPicture(b, drawing(50, 60, 0)...)} },
	} {
		b.Run(title, func(b *testing.B) {
			var counts timings
			all := puzzles(b)
			for b.Loop() {
				for _, l := range all {
					counts.measure(func() { l.puzzle(b) })
				}
			}
			counts.report(b)
		})
	}
}

// BenchmarkReview rates every move of an expert Sudoku that is filled in row by row.
func BenchmarkReview(b *testing.B) {
	var moves timings
	for seed := 0; b.Loop(); seed++ {
		puzzle := puzzleOf(b, menuItem{gameNamed("Sudoku"), 9, "expert"}.deal(b, seed))
		var position []deduce.Fact
		for _, c := range puzzle.Solution() {
			move := deduce.Fact{Choice: c, True: true}
			moves.measure(func() { _, _ = puzzle.RungOf(b.Context(), position, move, deduce.OnlyTrue) })
			position = append(position, move)
		}
	}
	moves.report(b)
}
