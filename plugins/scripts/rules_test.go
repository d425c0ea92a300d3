package scripts

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/gridgame/framework"
)

// slidLeft returns a row of 2048's characters after a move, and its points.
func slidLeft(row []byte) (slid []byte, points int) {
	tiles := bytes.ReplaceAll(row, []byte("."), nil)
	for i := 0; i < len(tiles); i++ {
		tile := tiles[i]
		if i+1 < len(tiles) && tiles[i+1] == tile {
			power := strings.IndexByte("0123456789AB", tile) + 1
			tile, points, i = "0123456789AB"[power], points+1<<power, i+1
		}
		slid = append(slid, tile)
	}
	return append(slid, "...."[len(slid):]...), points
}

func Test2048MergesEachTileOnceAndAddsOne(t *testing.T) {
	g, random := dealt(t, "2048", 3, nil), framework.Setup{}.Rand()
	for g.State() == framework.Playing {
		g.Play(framework.Move{Verb: []string{"up", "down", "right"}[random.IntN(3)]})
		before, score := board(g), g.Score()
		var want []byte
		for row := range slices.Chunk(before, 4) {
			slid, points := slidLeft(row)
			want, score = append(want, slid...), score+points
		}
		moved, added := g.Play(framework.Move{Verb: "left"}), ""
		for i, tile := range board(g) {
			if tile != want[i] {
				added += string([]byte{want[i], tile})
			}
		}
		if moved == bytes.Equal(before, want) || moved && added != ".1" && added != ".2" || g.Score() != score {
			t.Fatalf("%s became %s with %d points, want %s and one more, with %d", before, board(g), g.Score(), want, score)
		}
	}
}

// solutions returns every way to complete a Sudoku.
func solutions(grid []byte) (all [][]byte) {
	at, fewest := -1, []byte("1234567890")
	for i, char := range grid {
		fits := []byte("123456789")
		for j := 0; j < len(grid) && char == '.'; j++ {
			if i/9 == j/9 || i%9 == j%9 || i/27 == j/27 && i%9/3 == j%9/3 {
				fits = slices.DeleteFunc(fits, func(digit byte) bool { return digit == grid[j] })
			}
		}
		if char == '.' && len(fits) < len(fewest) {
			at, fewest = i, fits
		}
	}
	if at < 0 {
		return [][]byte{grid}
	}
	for _, digit := range fewest {
		all = append(all, solutions(slices.Replace(slices.Clone(grid), at, at+1, digit))...)
	}
	return all
}

func TestASudokuHasOneSolutionWhichWins(t *testing.T) {
	for i := range 18 {
		g := dealt(t, "Sudoku", 1+i*277, framework.Options{"level": []string{"easy", "medium", "hard"}[i%3]})
		found := solutions(board(g))
		if len(found) != 1 {
			t.Fatalf("%s has %d solutions", board(g), len(found))
		}
		for at, digit := range found[0] {
			g.Play(framework.Move{Verb: "put", At: framework.Point{Row: at / 9, Col: at % 9}, Value: rune(digit)})
		}
		if g.State() != framework.Solved {
			t.Fatalf("%s is %s", board(g), g.State())
		}
	}
}

// settle plays what a clue settles on a line, by trying every way to fill it.
func settle(g framework.Game, line []framework.Point, clue []string) (changed bool) {
	always, ever := -1, 0
	for way := range 1 << len(line) {
		var runs []string
		fits, run := true, 0
		for i := 0; i <= len(line); i++ {
			filled := way>>i&1 == 1
			fits = fits && (i == len(line) || g.Cell(line[i]).Char != map[bool]rune{true: 'x', false: '#'}[filled])
			if filled {
				run++
			} else if run > 0 {
				runs, run = append(runs, strconv.Itoa(run)), 0
			}
		}
		if fits && slices.Equal(runs, clue) {
			always, ever = always&way, ever|way
		}
	}
	for i, at := range line {
		if g.Cell(at).Char == '.' && (always|^ever)>>i&1 == 1 {
			changed = g.Play(framework.Move{Verb: []string{"cross", "fill"}[always>>i&1], At: at, To: at}) || changed
		}
	}
	return changed
}

func TestANonogramIsSolvedLineByLine(t *testing.T) {
	for number := 1; number <= 12; number++ {
		g := dealt(t, "Nonogram", number, framework.Options{"board-size": "8x6"})
		rows, cols := headers(g)
		for changed := true; changed; {
			changed = false
			for i, h := range slices.Concat(rows, cols) {
				line := framework.Move{At: framework.Point{Row: i}, To: framework.Point{Row: i, Col: len(cols) - 1}}
				if col := i - len(rows); col >= 0 {
					line = framework.Move{At: framework.Point{Col: col}, To: framework.Point{Row: len(rows) - 1, Col: col}}
				}
				changed = settle(g, line.Squares(), h.Labels) || changed
			}
		}
		if g.State() != framework.Solved {
			t.Errorf("game %d is stuck at %s", number, board(g))
		}
	}
}
