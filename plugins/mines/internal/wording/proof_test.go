package wording

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/gridgame/plugins/mines/internal/explain"
	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/solver"
)

// drawn reads a position: a digit is open, . is closed and F is flagged.
func drawn(mines int, rows ...string) (p solver.Position, flagged []bool) {
	p = solver.Position{Grid: grid.Grid{Rows: len(rows), Cols: len(rows[0])}, Mines: mines}
	for _, char := range strings.Join(rows, "") {
		clue := int8(solver.Closed)
		if char >= '0' && char <= '8' {
			clue = int8(char - '0')
		}
		p.Clues, flagged = append(p.Clues, clue), append(flagged, char == 'F')
	}
	return p, flagged
}

// shown draws a step: A to F for its numbers, s for safe and m for a mine, with a slash between
// rows. It also returns the names of the numbers.
func shown(g grid.Grid, s explain.Proof) (marks string, names []string) {
	chars := []byte(strings.Repeat("-", g.Squares()))
	for i, n := range s.Numbers {
		chars[n.Square], names = 'A'+byte(i), append(names, fmt.Sprintf("%c%d", 'A'+i, n.Clue))
	}
	for _, square := range s.Safe {
		chars[square] = 's'
	}
	for _, square := range s.Mines {
		chars[square] = 'm'
	}
	return string(bytes.Join(slices.Collect(slices.Chunk(chars, g.Cols)), []byte("/"))), names
}

func TestAProofSaysWhy(t *testing.T) {
	for _, c := range []struct {
		name  string
		mines int
		board string
		// steps holds the marks and the text of each.
		steps []string
	}{
		{"a mine before the safe squares that rest on it", 2, "111./1.1./111.", []string{
			"A---/-m--/---- The A1 touches only one closed square, so that is its mine.",
			"--As/---s/---- The A1 already touches its mine, so its other neighbours are safe."}},
		{"a number that has its mine", 1, "111./1F1./111.", []string{
			"--As/---s/---- The A1 already touches its mine, so its other neighbours are safe."}},
		{"a number that needs every square", 3, "3../...", []string{
			"Am-/mm- The A3 touches only 3 closed squares, so each is a mine.",
			"--s/--s Count the mines. All of them are found, so every other closed square is safe."}},
		{"an empty square whose flag was taken off", 1, "0../0..", []string{
			"As-/-s- The empty square A0 touches no mine, so all its neighbours are safe."}},
		{"one number inside another", 2, "11../....", []string{
			"ABs-/--s- This is a 1-1. The A1 needs one mine, which must lie on a shaded square. The shaded squares then satisfy the B1, so its other squares are safe."}},
		{"a 1-2", 8, "......./..3111./..2001./..3211./.......", []string{
			"-------/-------/-------/---AB--/--m--s- This is a 1-2. The A2 needs 2 mines, but the B1 allows only 1 on the shaded squares. So the other square of the A2 is a mine. The shaded squares then satisfy the B1, so its other square is safe."}},
		{"a 1-2-1", 2, ".../121", []string{
			"msm/ABC This is a 1-2-1. The A1 and the C1 each allow only one mine, so the two of the B2 lie apart, at both ends. Those satisfy all three numbers, so their other squares are safe."}},
		{"a 1-2-2-1", 2, "..../1221", []string{
			"smms/ABCD This is a 1-2-2-1. The A1 and the D1 each allow only one mine, so the B2 and the C2 share the two in the middle. Those satisfy all four numbers, so their other squares are safe."}},
		{"a reduced pattern", 5, "00001../00112../123F2../......./.......", []string{
			"----A--/----B--/-----s-/-------/------- With the known mines taken off, this is a 1-1. The A1 needs one mine, which must lie on a shaded square. The shaded squares then satisfy the B2, so its other square is safe."}},
		{"a hole", 3, "...../..1../11111", []string{
			"-sss-/--B--/--A-- This is a hole. The A1 needs one mine, which must lie on a shaded square. The shaded squares then satisfy the B1, so its other squares are safe."}},
		{"every mine is flagged", 3, "3F../FF..", []string{
			"--ss/--ss Count the mines. All of them are found, so every other closed square is safe."}},
		{"the count of mines left", 1, "1../...", []string{
			"A-s/--s Count the mines. One is left. With that count, every way to satisfy A1 leaves the ticked squares free."}},
		{"the count with a flag that may be wrong", 2, "1F..F1/......", []string{
			"A-ss-B/--ss-- Count the mines. 2 are left. With that count, every way to satisfy A1, B1 leaves the ticked squares free. Unproven flags do not count."}},
		{"a chain of three numbers", 3, "12.1../......", []string{
			"CB-As-/---ss- Every way to satisfy A1, B2, C1 together leaves the ticked squares free."}},
		{"a wrong flag", 2, "11F./....", []string{
			"ABs-/--s- This is a 1-1. The A1 needs one mine, which must lie on a shaded square. The shaded squares then satisfy the B1, so its other squares are safe."}},
		{"a wrong flag beside a number that must share", 4, "F13../.....", []string{
			"sBAm-/s--m- The A3 needs 3 mines, but the B1 allows only 1 on the shaded squares. So the other squares of the A3 are mines. The shaded squares then satisfy the B1, so its other squares are safe."}},
		{"many mines at once", 4, "1.1001.1001.1001...", []string{
			"Am---Bm---Cm---Dm-- Each marked number touches only as many closed squares as it counts, so all of those are mines.",
			"-----------------ss Count the mines. All of them are found, so every other closed square is safe."}},
	} {
		t.Run(c.name, func(t *testing.T) {
			p, flagged := drawn(c.mines, strings.Split(c.board, "/")...)
			way, err := explain.Study(p).Way(t.Context(), flagged, explain.Goal{Square: explain.Anywhere, Correcting: true})
			var got []string
			for _, step := range way {
				marks, names := shown(p.Grid, step)
				got = append(got, marks+" "+Sentences(t.Context(), Proof(step, names)...))
			}
			if err != nil || !slices.Equal(got, c.steps) {
				t.Errorf("got  %#v, %v\nwant %#v", got, err, c.steps)
			}
		})
	}
}

func TestRareStepsSayWhy(t *testing.T) {
	reduced := []explain.Number{{Clue: 3, Need: 2}, {Clue: 2, Need: 2}}
	for want, step := range map[string]explain.Proof{
		"Known mines are taken off the numbers. The A needs 2 mines, which must lie on the shaded squares. The shaded squares then satisfy the B, so its other square is safe.": {
			Rule: explain.Contained, Numbers: reduced, Safe: []int{1}},
		"The A needs 3 mines, but the B allows only 1 on the shaded squares. So the other squares of the A are mines.": {
			Rule: explain.Overflowing, Numbers: []explain.Number{{Clue: 3, Need: 3}, {Clue: 1, Need: 1}}, Mines: []int{1, 2}},
		"Every way to satisfy A, B, … together puts a mine on the same square.": {
			Rule: explain.Chained, Numbers: make([]explain.Number, 3), Mines: []int{1}},
		"Count the mines. 2 are left. As many closed squares are left, so each is a mine.": {
			Rule: explain.Counted, Pattern: explain.Counting, MinesLeft: 2, Mines: []int{1, 2}},
		"Every layout that fits the whole board leaves the ticked square free. The proof is too long to show.": {
			Rule: explain.Unshown, Safe: []int{1}},
	} {
		if got := Sentences(t.Context(), Proof(step, []string{"A", "B"})...); got != want {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
}
