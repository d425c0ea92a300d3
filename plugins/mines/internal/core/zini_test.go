package core

import (
	"testing"

	"pgregory.net/rapid"

	"example.com/gridgame/plugins/mines/internal/grid"
)

func TestZiNiChordsWhereThatSavesClicks(t *testing.T) {
	for want, f := range map[int]*Field{
		1: field("..*"),
		3: field("..*.*.."),
		5: field(
			"...",
			".*.",
			"..."),
	} {
		if got := f.ZiNi(); got != want {
			t.Errorf("ZiNi is %d, want %d", got, want)
		}
	}
}

func TestZiNiIsWhatTryingEveryChordGives(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layout := Layout{Grid: grid.Grid{Rows: rapid.IntRange(1, 8).Draw(t, "rows"), Cols: rapid.IntRange(1, 8).Draw(t, "cols")}}
		layout.Kind = rapid.SampledFrom(grid.Kinds()).Draw(t, "grid")
		for range layout.Squares() {
			layout.Mined = append(layout.Mined, rapid.IntRange(0, 7).Draw(t, "square") == 5)
		}
		f := NewField(layout)
		if got, want := f.ZiNi(), slowZiNi(f); got != want {
			t.Fatalf("ZiNi is %d, want %d", got, want)
		}
	})
}

// slowZiNi finds each gain by playing it.
func slowZiNi(f *Field) (clicks int) {
	solved := func(f *Field) int {
		n, _ := f.SolvedBBBV()
		return n
	}
	for f.State() == PLAYING {
		var best, plain *Field
		bestGain, bestCost := -1, 0
		for rank := range f.Squares() {
			square := f.Square(rank%f.Rows, rank/f.Rows)
			if f.tiles[square] == mine {
				continue
			}
			opened := f.Clone()
			opened.Open(square)
			if plain == nil && solved(opened) > solved(f) && (f.tiles[square] == 0 || f.openings(func([]int) {})[square] == 0) {
				plain = opened
			}
			chorded, cost := chordedAt(f, square)
			if gain := solved(chorded) - solved(f) - cost; gain > bestGain {
				best, bestGain, bestCost = chorded, gain, cost
			}
		}
		if best == nil {
			best, bestCost = plain, 1
		}
		f, clicks = best, clicks+bestCost
	}
	return clicks
}

func chordedAt(f *Field, square int) (after *Field, clicks int) {
	after, clicks = f.Clone(), 1
	var buf [8]int
	for _, n := range f.Neighbours(square, &buf) {
		if f.tiles[n] == mine && f.CanOpen(n) {
			after.Mark(n, false)
			clicks++
		}
	}
	if f.CanOpen(square) {
		after.Open(square)
		clicks++
	}
	after.Chord(square)
	return after, clicks
}
