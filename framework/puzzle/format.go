package puzzle

import (
	"slices"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/puzzle/internal/coach"
)

// A Format is how a puzzle is written as text.
type Format struct {
	// Extensions end the names of its files. Without any that is ".txt".
	Extensions []string
	// Read returns the puzzle in a text, or refuses that with a [*framework.InputError].
	Read func(text string) (Board, error)
	// Write returns a text that Read takes.
	Write func(Board) (string, error)
	// Split finds the puzzles of a pack, as in [framework.BoardFormat]. Without it, a line "====" parts them.
	Split func(file []byte) ([]framework.Level, error)
}

// separator is a line that parts the puzzles of a file.
const separator = "===="

func (k *kind) boardFormats() (formats []framework.BoardFormat) {
	extensions := k.Format.Extensions
	if len(extensions) == 0 {
		extensions = []string{".txt"}
	}
	split := k.Format.Split
	if split == nil {
		split = splitAtSeparators
	}
	for _, extension := range extensions {
		formats = append(formats, framework.BoardFormat{Extension: extension, Read: k.readFile, Write: k.writeFile, Split: split})
	}
	return formats
}

func splitAtSeparators(file []byte) (levels []framework.Level, _ error) {
	var part strings.Builder
	first, number := 1, 0
	for line := range strings.Lines(strings.TrimSuffix(string(file), "\n") + "\n" + separator) {
		number++
		if strings.TrimSpace(line) != separator {
			part.WriteString(line)
			continue
		}
		if strings.TrimSpace(part.String()) != "" {
			levels = append(levels, framework.Level{Text: part.String(), Line: first})
		}
		part.Reset()
		first = number + 1
	}
	return levels, nil
}

// readFile returns the puzzle in its one spelling, by which its scores are kept.
func (k *kind) readFile(file []byte) (string, error) {
	board, err := k.Format.Read(string(file))
	if err != nil {
		return "", err
	}
	if err := board.checkRegions(); err != nil {
		return "", messages.Refuse(0, err)
	}
	board.sortRegions()
	written, err := k.Format.Write(board)
	return strings.TrimSuffix(written, "\n"), err
}

// checkRegions refuses regions that do not part the board among them.
func (b *Board) checkRegions() error {
	count := map[deduce.Square]int{}
	for _, region := range b.Regions {
		for _, square := range region.Squares {
			count[square]++
		}
	}
	for _, square := range deduce.NewRules(b.Rows, b.Cols).Squares() {
		if len(b.Regions) > 0 && count[square] != 1 && !slices.Contains(b.Walls, square) {
			return messages.New("puzzle.not-one-region").With("Square", coach.Spell(square))
		}
	}
	return nil
}

func (k *kind) writeFile(g framework.Game) ([]byte, error) {
	written, err := k.Format.Write(g.(*Game).position.board)
	return []byte(strings.TrimSuffix(written, "\n") + "\n"), err
}
