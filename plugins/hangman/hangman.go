// Package hangman is the game that docs/writing-a-game.md builds. It knows the
// framework's contract, and no front end.
package hangman

import (
	"context"
	"embed"
	"strconv" // for the word list
	"strings"
	"unicode"

	"example.com/gridgame/framework"
)

// Game N is the word on line N, so the list may only grow at its end.
//
//go:embed words.txt
var wordList string

//go:embed PieceImages Languages
var resources embed.FS

func init() { framework.Register(plugin()) }

func plugin() framework.Plugin {
	words := strings.Fields(strings.ToUpper(wordList))
	return framework.Plugin{
		Name: "Hangman",
		Rules: "Find the hidden word, one letter at a time.\n\n" +
			"Click a letter, or type it. Each one that is not in the word costs a life.",
		Boards: len(words), Resources: resources,
		Verbs: []framework.Verb{{Name: "pick", Clicks: framework.LeftClick, Help: "try a letter"}},
		Deal: func(_ context.Context, setup framework.Setup) (framework.Game, error) {
			return &game{word: words[setup.Number-1], lives: 7}, nil
		},
		Buttons: []framework.Button{
			framework.RestartButton(), framework.NewGameButton(),
			framework.SelectGameButton(), framework.ScoresButton(),
		},
	}
}

type game struct {
	word   string
	picked string // the letters tried so far
	lives  int
}

// The word is on the top row, the gallows on the next, and then comes the alphabet.
const rows, cols, alphabetRow = 5, 9, 2

func (g *game) Size() (int, int) { return rows, cols }

// letterAt returns the letter of the alphabet on a square, or false.
func letterAt(p framework.Point) (rune, bool) {
	letter := rune('A' + (p.Row-alphabetRow)*cols + p.Col)
	return letter, p.Col >= 0 && p.Col < cols && letter >= 'A' && letter <= 'Z'
}

func (g *game) Cell(p framework.Point) framework.Cell {
	if letter, ok := letterAt(p); ok {
		return g.key(letter)
	}
	if i := p.Col - (cols-len(g.word))/2; p.Row == 0 && i >= 0 && i < len(g.word) {
		return g.slot(rune(g.word[i]))
	}
	if p.Row == 1 && p.Col == cols/2 {
		return framework.Cell{Char: ' ', Face: framework.Blank, Piece: "gallows" + strconv.Itoa(g.lives)}
	}
	return framework.Cell{Char: ' ', Face: framework.Blank}
}

// key shows a letter of the alphabet: not yet tried, right, or wrong.
func (g *game) key(letter rune) framework.Cell {
	switch {
	case !strings.ContainsRune(g.picked, letter):
		return framework.Cell{Char: letter, Text: string(letter), Face: framework.Closed}
	case strings.ContainsRune(g.word, letter):
		return framework.Cell{Char: '+', Text: string(letter), Color: framework.Green}
	}
	return framework.Cell{Char: '-', Text: "×" + string(letter), Color: framework.Red}
}

// slot shows a letter of the word: found, missed in a lost game, or hidden.
func (g *game) slot(letter rune) framework.Cell {
	switch {
	case strings.ContainsRune(g.picked, letter):
		return framework.Cell{Char: letter, Text: string(letter), Color: framework.Blue}
	case g.lives == 0:
		return framework.Cell{Char: unicode.ToLower(letter), Text: string(letter), Color: framework.Red}
	}
	return framework.Cell{Char: '_', Text: "_", Color: framework.Gray}
}

func (g *game) Play(m framework.Move) bool {
	letter, ok := letterAt(m.At)
	if !ok || strings.ContainsRune(g.picked, letter) || g.State() != framework.Playing {
		return false
	}
	g.picked += string(letter)
	if !strings.ContainsRune(g.word, letter) {
		g.lives--
	}
	return true
}

func (g *game) State() framework.State {
	switch {
	case g.lives == 0:
		return framework.Failed
	case g.Score() == len(g.word):
		return framework.Solved
	}
	return framework.Playing
}

// Score counts the slots that the player has filled.
func (g *game) Score() int {
	filled := 0
	for _, letter := range g.word {
		if strings.ContainsRune(g.picked, letter) {
			filled++
		}
	}
	return filled
}

func (g *game) Status() []framework.Stat {
	return []framework.Stat{{Name: "Lives", Value: g.lives}}
}

// Type makes the game a [framework.Typist]: typing a letter picks it.
func (g *game) Type(char rune) (framework.Move, bool) {
	i := int(unicode.ToUpper(char) - 'A')
	at := framework.Point{Row: alphabetRow + i/cols, Col: i % cols}
	_, ok := letterAt(at)
	return framework.Move{Verb: "pick", At: at}, ok
}
