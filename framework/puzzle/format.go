package puzzle

import (
	"strings"

	"example.com/gridgame/framework"
)

// A Format is how a puzzle is written as text.
type Format struct {
	// Extensions end the names of its files. Without any that is ".txt".
	Extensions []string
	// Read returns the puzzle in a text, or refuses that with a [*framework.InputError].
	Read func(text string) (Board, error)
	// Write returns a text that Read takes.
	Write func(Board) (string, error)
}

// separator is a line that parts the puzzles of a file.
const separator = "===="

func (k *kind) boardFormats() (formats []framework.BoardFormat) {
	extensions := k.Format.Extensions
	if len(extensions) == 0 {
		extensions = []string{".txt"}
	}
	for _, extension := range extensions {
		formats = append(formats, framework.BoardFormat{Extension: extension, Read: k.readFile, Write: k.writeFile})
	}
	return formats
}

// readFile returns the puzzle in its one spelling, by which its scores are kept.
func (k *kind) readFile(file []byte) (string, error) {
	board, err := k.Format.Read(string(file))
	if err != nil {
		return "", err
	}
	written, err := k.Format.Write(board)
	return strings.TrimSuffix(written, "\n"), err
}

func (k *kind) writeFile(g framework.Game) ([]byte, error) {
	written, err := k.Format.Write(g.(*Game).position.board)
	return []byte(strings.TrimSuffix(written, "\n") + "\n"), err
}
