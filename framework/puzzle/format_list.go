package puzzle

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/text"
	"example.com/gridgame/framework/puzzle/internal/coach"
)

// listFormat holds any puzzle. It has a line for the size, and then one for each clue:
//
//	size 6x6
//	walls: r1c2 r4c4
//	given r1c3: 5
//	left 2: 3
//	runs top 1: 2 1
//	region 12*: r1c1 r1c2
//
// Frozen: saved games hold it, and the history holds digests of it.
func listFormat(sizes Sizes) *Format {
	return &Format{Read: func(list string) (Board, error) { return readList(list, sizes) }, Write: writeList}
}

func writeList(b Board) (string, error) {
	lines := []string{fmt.Sprintf("size %dx%d", b.Cols, b.Rows)}
	if len(b.Walls) > 0 {
		lines = append(lines, "walls: "+writeSquares(b.Walls))
	}
	for _, name := range slices.SortedFunc(maps.Keys(b.Numbers), compareNames) {
		lines = append(lines, fmt.Sprintf("%s: %d", writeName(name), b.Numbers[name]))
	}
	for _, name := range slices.SortedFunc(maps.Keys(b.Runs), compareNames) {
		lines = append(lines, fmt.Sprintf("runs %s: %s", writeName(name), strings.Join(labelsOf(b.Runs[name]), " ")))
	}
	for _, region := range b.Regions {
		lines = append(lines, fmt.Sprintf("region %d%s: %s", region.Number, region.Kind, writeSquares(region.Squares)))
	}
	return strings.Join(lines, "\n"), nil
}

func compareNames(a, b deduce.Name) int {
	return cmp.Or(cmp.Compare(a.Kind, b.Kind), a.Number-b.Number, compareSquares(a.At, b.At))
}

func compareSquares(a, b deduce.Square) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }

func writeName(name deduce.Name) string {
	if name.Number != 0 || coach.IsOnRim(name) {
		return name.Kind + " " + strconv.Itoa(name.Number+1)
	}
	return name.Kind + " " + coach.Spell(name.At)
}

func writeSquares(squares []deduce.Square) string {
	spelled := make([]string, len(squares))
	for i, square := range squares {
		spelled[i] = coach.Spell(square)
	}
	return strings.Join(spelled, " ")
}

var (
	sizeLine   = regexp.MustCompile(`(?i)^size:? (.+)$`)
	wallsLine  = regexp.MustCompile(`(?i)^walls ?:((?: ?r\d+c\d+)*)$`)
	regionLine = regexp.MustCompile(`(?i)^region (-?\d{1,9}) ?([^:]*?) ?:((?: ?r\d+c\d+)+)$`)
	clueLine   = regexp.MustCompile(`(?i)^(runs )?([^:]+) (r\d+c\d+|\d{1,9}) ?: ?(-?\d{1,9}(?: \d{1,9})*)$`)
	squareWord = regexp.MustCompile(`(?i)r(\d+)c(\d+)`)
)

func readList(list string, sizes Sizes) (Board, error) {
	b := Board{Clues: deduce.Clues{Numbers: map[deduce.Name]int{}, Runs: map[deduce.Name][]int{}}}
	for number, line := range text.Lines(list) {
		line = strings.Join(strings.Fields(line), " ")
		var err error
		if b.Rows == 0 {
			err = b.readSize(line, sizes)
		} else {
			err = b.readClue(line)
		}
		if err != nil {
			return b, messages.Refuse(number, err)
		}
	}
	if b.Rows == 0 {
		return b, messages.Refuse(0, messages.New("puzzle.want-size"))
	}
	return b, nil
}

func (b *Board) readSize(line string, sizes Sizes) error {
	found := sizeLine.FindStringSubmatch(line)
	if found == nil {
		return messages.New("puzzle.want-size")
	}
	b.Rows, b.Cols, _ = framework.ParseSize(found[1])
	return sizes.check(b.Rows, b.Cols)
}

func (b *Board) readClue(line string) error {
	for _, square := range readSquares(line) {
		if !b.contains(square) {
			return messages.New("puzzle.off-board").With("Square", coach.Spell(square))
		}
	}
	if found := wallsLine.FindStringSubmatch(line); found != nil {
		b.Walls = append(b.Walls, readSquares(found[1])...)
		return nil
	}
	if found := regionLine.FindStringSubmatch(line); found != nil {
		b.Regions = append(b.Regions, deduce.Region{Number: readNumbers(found[1])[0], Kind: found[2], Squares: readSquares(found[3])})
		return nil
	}
	found := clueLine.FindStringSubmatch(line)
	if found == nil || found[1] == "" && strings.Contains(found[4], " ") {
		return messages.New("puzzle.want-clue").Quote("Found", line)
	}
	name, numbers := readName(found[2], found[3]), readNumbers(found[4])
	if _, twice := b.Numbers[name]; twice || b.Runs[name] != nil {
		return messages.New("puzzle.clue-twice").Quote("Found", writeName(name))
	}
	if found[1] != "" {
		b.Runs[name] = numbers
	} else {
		b.Numbers[name] = numbers[0]
	}
	return nil
}

func (b *Board) contains(s deduce.Square) bool {
	return s.Row >= 0 && s.Row < b.Rows && s.Col >= 0 && s.Col < b.Cols
}

func readName(kind, place string) deduce.Name {
	if squares := readSquares(place); squares != nil {
		return deduce.Name{Kind: kind, At: squares[0]}
	}
	return deduce.Name{Kind: kind, Number: readNumbers(place)[0] - 1}
}

func readSquares(words string) (squares []deduce.Square) {
	for _, found := range squareWord.FindAllStringSubmatch(words, -1) {
		at := readNumbers(found[1] + " " + found[2])
		squares = append(squares, deduce.Square{Row: at[0] - 1, Col: at[1] - 1})
	}
	return squares
}

// readNumbers reads words that are known to be numbers.
func readNumbers(words string) (numbers []int) {
	for word := range strings.FieldsSeq(words) {
		number, _ := strconv.Atoi(word)
		numbers = append(numbers, number)
	}
	return numbers
}
