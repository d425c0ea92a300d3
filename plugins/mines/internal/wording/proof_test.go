package wording

import (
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

// shown draws a step: e for evidence, s for safe and m for a mine.
func shown(g grid.Grid, s explain.Proof) []string {
	chars := []byte(strings.Repeat("-", g.Squares()))
	for _, n := range s.Numbers {
		chars[n.Square] = 'e'
	}
	for _, square := range s.Squares {
		chars[square] = "?sm"[s.Are]
	}
	var rows []string
	for row := range slices.Chunk(chars, g.Cols) {
		rows = append(rows, string(row))
	}
	return rows
}

func TestAProofSaysWhy(t *testing.T) {
	for _, c := range []struct {
		name         string
		mines        int
		board, marks []string
		text         string
	}{
		{"a mine before the safe squares that rest on it", 2,
			[]string{
				"111.",
				"1.1.",
				"111."},
			[]string{
				"e---",
				"-m--",
				"----"},
			"This 1 touches only one closed square, so that is its mine."},
		{"a number that has its mine", 1,
			[]string{
				"111.",
				"1F1.",
				"111."},
			[]string{
				"--es",
				"---s",
				"----"},
			"This 1 already touches its mine, so its other neighbours are safe."},
		{"a number that needs every square", 3,
			[]string{
				"3..",
				"..."},
			[]string{
				"em-",
				"mm-"},
			"This 3 touches only three closed squares, so they are all mines."},
		{"an empty square whose flag was taken off", 1,
			[]string{
				"0..",
				"0.."},
			[]string{
				"es-",
				"-s-"},
			"This empty square touches no mine, so all its neighbours are safe."},
		{"one number inside another", 2,
			[]string{
				"11..",
				"...."},
			[]string{
				"ees-",
				"--s-"},
			"The left 1 needs one mine, and wherever it lies, it touches the right 1 too. That satisfies the right 1, so its other squares are safe."},
		{"a number that overflows another", 2,
			[]string{
				"...",
				"121"},
			[]string{
				"--m",
				"ee-"},
			"The 2 needs two mines, but the squares it shares with the 1 can hold only one. So its other square is a mine."},
		{"every mine is flagged", 3,
			[]string{
				"3F..",
				"FF.."},
			[]string{
				"--ss",
				"--ss"},
			"Every mine already has its flag, so all the other closed squares are safe."},
		{"the count of mines left", 1,
			[]string{
				"1..",
				"..."},
			[]string{
				"e-s",
				"--s"},
			"There is one mine left. With that count, every way to satisfy this 1 leaves the same squares free, so they are safe."},
		{"the count with a flag that may be wrong", 2,
			[]string{
				"1F..F1",
				"......"},
			[]string{
				"e-ss-e",
				"--ss--"},
			"There are two mines left. With that count, every way to satisfy these two numbers leaves the same squares free, so they are safe. Unproven flags do not count."},
		{"a chain of three numbers", 3,
			[]string{
				"12.1..",
				"......"},
			[]string{
				"ee-es-",
				"---ss-"},
			"Every way to satisfy these three numbers leaves the same squares free, so they are safe."},
		{"a wrong flag", 2,
			[]string{
				"11F.",
				"...."},
			[]string{
				"ees-",
				"--s-"},
			"The flag at row 1, column 3 is wrong. The left 1 needs one mine, and wherever it lies, it touches the right 1 too. That satisfies the right 1, so its other squares are safe."},
		{"a wrong flag beside a number that must share", 4,
			[]string{
				"F13..",
				"....."},
			[]string{
				"see--",
				"s----"},
			"The flag at row 1, column 1 is wrong. The 3 needs three mines, with room for only two away from the 1. The rest satisfies the 1, so its other squares are safe."},
	} {
		t.Run(c.name, func(t *testing.T) {
			p, flagged := drawn(c.mines, c.board...)
			step, found, err := explain.Study(p).Next(t.Context(), flagged)
			if err != nil || !found {
				t.Fatalf("found a step: %v, error: %v", found, err)
			}
			text := Sentences(t.Context(), Proof(p.Grid, step)...)
			if got := shown(p.Grid, step); text != c.text || !slices.Equal(got, c.marks) {
				t.Errorf("got  %q %q\nwant %q %q", got, text, c.marks, c.text)
			}
		})
	}
}
