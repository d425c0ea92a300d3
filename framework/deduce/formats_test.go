package deduce_test

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"example.com/gridgame/framework/deduce"
)

// This file reads puzzles from text, and so shows how clues are filled in.

// A loaded puzzle is rules and clues that may or may not have one solution.
type loaded struct {
	rules *deduce.Rules
	clues deduce.Clues
}

func (l loaded) puzzle(t testing.TB) *deduce.Puzzle {
	t.Helper()
	puzzle, err := l.rules.Puzzle(t.Context(), l.clues)
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

// digits returns a clue for each digit of a board that is written row by row.
func digits(kind string, cols int, board string) deduce.Clues {
	clues := deduce.Clues{Numbers: map[name]int{}}
	for i, c := range board {
		if c >= '0' && c <= '9' {
			clues.Numbers[name{Kind: kind, At: square{Row: i / cols, Col: i % cols}}] = int(c - '0')
		}
	}
	return clues
}

func loadSudoku(rows ...string) loaded {
	return loaded{sudoku(3, 3), digits("given", 9, strings.ReplaceAll(strings.Join(rows, ""), "0", "."))}
}

func loadLoop(rows ...string) loaded {
	return loaded{loop(len(rows), len(rows[0])), digits("clue", len(rows[0]), strings.Join(rows, ""))}
}

// loadLightUp reads a dot as a white square, and anything else as a wall.
func loadLightUp(rows ...string) loaded {
	board, cols := strings.Join(rows, ""), len(rows[0])
	var walls []square
	for i, c := range board {
		if c != '.' {
			walls = append(walls, square{Row: i / cols, Col: i % cols})
		}
	}
	return loaded{lightUp(len(rows), cols, walls), digits("wall", cols, board)}
}

// loadQueens reads the regions as the letters from a onwards.
func loadQueens(rows ...string) loaded {
	regions := make([]deduce.Region, len(rows))
	for i, c := range strings.Join(rows, "") {
		region := &regions[c-'a']
		region.Squares = append(region.Squares, square{Row: i / len(rows), Col: i % len(rows)})
	}
	return loaded{queens(len(rows)), deduce.Clues{Regions: regions}}
}

// loadPicture returns the nonogram of a picture that is drawn with # signs.
func loadPicture(t testing.TB, rows ...string) loaded {
	t.Helper()
	var filled []square
	for i, c := range strings.Join(rows, "") {
		if c == '#' {
			filled = append(filled, square{Row: i / len(rows[0]), Col: i % len(rows[0])})
		}
	}
	rules := nonogram(len(rows), len(rows[0]))
	clues, err := rules.Read(deduce.Marks(filled...))
	if err != nil {
		t.Fatal(err)
	}
	return loaded{rules, clues}
}

// bank returns the hard Sudokus of the bank, from the easiest to the hardest.
func bank(t testing.TB) []loaded {
	t.Helper()
	text, err := os.ReadFile("../../../shared/cases/sudoku-bank.txt")
	if err != nil {
		t.Skipf("the bank of hard Sudokus is not here: %v", err)
	}
	var puzzles []loaded
	for line := range strings.Lines(string(text)) {
		puzzles = append(puzzles, loadSudoku(strings.Fields(line)[1]))
	}
	return puzzles
}

// loadID reads the game id of one of Simon Tatham's puzzles, on a square board.
func loadID(program, id string) loaded {
	size, text, _ := strings.Cut(id, ":")
	size, _, _ = strings.Cut(size, "x")
	n, _ := strconv.Atoi(size)
	switch program {
	case "solo":
		return loadSudoku(unfold(text))
	case "lightup":
		return loadLightUp(inRows(unfold(text), n)...)
	case "loopy":
		return loadLoop(inRows(unfold(text), n)...)
	case "towers":
		return loadTowersID(n, text)
	}
	return loadKeenID(n, text)
}

// unfold turns each small letter into that many dots.
func unfold(text string) string {
	var board strings.Builder
	for _, c := range strings.ReplaceAll(text, "_", "") {
		if c >= 'a' && c <= 'z' {
			board.WriteString(strings.Repeat(".", int(c-'a'+1)))
		} else {
			board.WriteRune(c)
		}
	}
	return board.String()
}

func inRows(board string, cols int) (rows []string) {
	for ; board != ""; board = board[cols:] {
		rows = append(rows, board[:cols])
	}
	return rows
}

func loadTowersID(n int, text string) loaded {
	rim, givens, _ := strings.Cut(text, ",")
	clues := digits("given", n, unfold(givens))
	for i, clue := range strings.Split(rim, "/") {
		if number, err := strconv.Atoi(clue); err == nil {
			clues.Numbers[name{Kind: []string{"top", "bottom", "left", "right"}[i/n], Number: i % n}] = number
		}
	}
	return loaded{towers(n, false, seen), clues}
}

func loadKeenID(n int, text string) loaded {
	walls, numbers, _ := strings.Cut(text, ",")
	cageOf := keenCages(n, walls)
	var cages []deduce.Region
	for first := range cageOf {
		var squares []square
		for i, cage := range cageOf {
			if cage == first {
				squares = append(squares, square{Row: i / n, Col: i % n})
			}
		}
		if squares == nil {
			continue
		}
		cage := deduce.Region{Squares: squares, Kind: map[byte]string{'a': "+", 'm': "*", 's': "-", 'd': "/"}[numbers[0]]}
		rest := strings.TrimLeft(numbers[1:], "0123456789")
		cage.Number, _ = strconv.Atoi(numbers[1 : len(numbers)-len(rest)])
		cages, numbers = append(cages, cage), rest
	}
	return loaded{calcudoku(n, operations), deduce.Clues{Regions: cages}}
}

// keenCages returns the first square of each square's cage. The text goes over the sides within
// the rows and then those within the columns. An underscore is a wall, a letter is that many
// open sides and then a wall, and a number repeats what came before it.
func keenCages(n int, text string) []int {
	var sides string
	for text != "" {
		run, times := "|", 1
		if text[0] != '_' {
			run = strings.Repeat(" ", int(text[0]-'a'+1)) + "|"
		}
		_, _ = fmt.Sscanf(text[1:len(text)-len(strings.TrimLeft(text[1:], "0123456789"))], "%d", &times)
		sides += strings.Repeat(run, times)
		text = strings.TrimLeft(text[1:], "0123456789")
	}
	cageOf := make([]int, n*n)
	for i := range cageOf {
		cageOf[i] = i
	}
	for i := range 2 * n * (n - 1) {
		line, at := i/(n-1), i%(n-1)
		a, b := line*n+at, line*n+at+1
		if line >= n {
			a, b = at*n+line-n, at*n+line
		}
		from, to := max(cageOf[a], cageOf[b]), min(cageOf[a], cageOf[b])
		for s := range cageOf {
			if sides[i] == ' ' && cageOf[s] == from {
				cageOf[s] = to
			}
		}
	}
	return cageOf
}
