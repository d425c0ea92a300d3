package deduce_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/gridgame/framework/deduce"
)

// A game is one of the seven puzzles, with what its menus would offer.
type game struct {
	name   string
	sizes  []int
	levels levels
	// rules is nil for LightUp, whose rules are drawn anew for each attempt.
	rules func(size int, level string) *deduce.Rules
	// crosses is set if ruling a choice out is a move.
	crosses bool
}

var games = []game{
	{"Sudoku", []int{9}, sudokuLevels, func(n int, _ string) *deduce.Rules { return sudoku(n/boxWidth[n], boxWidth[n]) }, false},
	{"Nonogram", []int{5, 15, 30}, nonogramLevels, func(n int, _ string) *deduce.Rules { return nonogram(n, n) }, true},
	{"LightUp", []int{7, 10, 14}, lightUpLevels, nil, true},
	{"Queens", []int{6, 7, 8, 9, 10}, queensLevels, func(n int, _ string) *deduce.Rules { return queens(n) }, true},
	{"Calcudoku", []int{4, 5, 6, 7, 8, 9}, calcudokuLevels, func(n int, _ string) *deduce.Rules { return calcudoku(n, operations) }, false},
	{"Towers", []int{4, 5, 6, 7}, towersLevels, func(n int, level string) *deduce.Rules { return towers(n, level == "easy", seen) }, false},
	{"Loop", []int{5, 7, 10, 15}, loopLevels, func(n int, _ string) *deduce.Rules { return loop(n, n) }, true},
}

var boxWidth = map[int]int{4: 2, 6: 3, 9: 3}

func gameNamed(name string) game {
	return games[slices.IndexFunc(games, func(g game) bool { return g.name == name })]
}

// A menuItem is a game at one size and level.
type menuItem struct {
	game
	size  int
	level string
}

func (g game) at(size int) []menuItem {
	var items []menuItem
	for _, level := range slices.Sorted(maps.Keys(g.levels)) {
		items = append(items, menuItem{g, size, level})
	}
	return items
}

func wholeMenu() []menuItem {
	var items []menuItem
	for _, g := range games {
		for _, size := range g.sizes {
			items = append(items, g.at(size)...)
		}
	}
	return items
}

func (m menuItem) String() string { return fmt.Sprintf("%s/%d/%s", m.name, m.size, m.level) }

// seeded is a random source whose numbers never change, since PCG is a published method.
type seeded struct{ *rand.PCG }

func (s seeded) IntN(n int) int { return int(s.Uint64() >> 32 * uint64(n) >> 32) }

func random(seed int) deduce.Random { return seeded{rand.NewPCG(uint64(seed), 1)} }

func (m menuItem) deal(t testing.TB, seed int) deduce.Deal {
	t.Helper()
	deal, err := m.dealWith(t.Context(), deduce.Dealer{Level: m.levels[m.level], Random: random(seed)})
	if err != nil {
		t.Fatalf("%v, game %d: %v", m, seed, err)
	}
	return deal
}

func (m menuItem) nextRules(random deduce.Random) *deduce.Rules {
	if m.rules == nil {
		return lightUp(m.size, m.size, deduce.Walls(random, m.size, m.size, lightUpWalls))
	}
	return m.rules(m.size, m.level)
}

func (m menuItem) dealWith(ctx context.Context, d deduce.Dealer) (deduce.Deal, error) {
	if m.rules == nil {
		return dealLightUp(ctx, d, m.size)
	}
	return d.Deal(ctx, m.rules(m.size, m.level))
}

func (g game) moves() deduce.Moves {
	if g.crosses {
		return deduce.TrueOrFalse
	}
	return deduce.OnlyTrue
}

func puzzleOf(t testing.TB, deal deduce.Deal) *deduce.Puzzle {
	t.Helper()
	return loaded{deal.Rules, deal.Clues}.puzzle(t)
}

// follow plays a puzzle by its hints, and shows each hint with the position that it is for.
func follow(t testing.TB, puzzle *deduce.Puzzle, moves deduce.Moves, show func([]deduce.Fact, deduce.Hint)) {
	t.Helper()
	var position []deduce.Fact
	for {
		hint, err := puzzle.Hint(t.Context(), position, moves)
		if errors.Is(err, deduce.ErrNoMove) {
			return
		}
		if err != nil || hint.Wrong != nil || !moves(hint.Move) || slices.Contains(position, hint.Move) {
			t.Fatalf("after %d moves, the hint is %+v with the error %v", len(position), hint, err)
		}
		show(position, hint)
		position = append(position, hint.Move)
	}
}
