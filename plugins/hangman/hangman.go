// Package hangman is the game that docs/writing-a-game.md builds. It knows the
// framework's contract, and no front end.
package hangman

import (
	"context"
	"embed"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/gridgame/framework"
)

// Game N is word N of a list, so a list may only grow at its end.
//
//go:embed words.txt
var wordList string

//go:embed PieceImages Languages Words preferences.ini
var resources embed.FS

func init() { framework.Register(plugin()) }

func plugin() framework.Plugin {
	return framework.Plugin{
		Name: "Hangman",
		Rules: "Find the hidden word, one letter at a time.\n\n" +
			"Click a letter, or type it. Each one that is not in the word costs a life.",
		Boards: len(strings.Fields(wordList)), Resources: resources, Deal: deal,
		Verbs:   []framework.Verb{{Name: "pick", Clicks: framework.LeftClick, Help: "try a letter"}},
		Options: []framework.Option{{Name: "words", InMenu: true, Help: "The language of the words."}},
		Scoring: framework.Scoring{Setting: setting},
		Buttons: []framework.Button{
			framework.RestartButton(), framework.NewGameButton(),
			framework.SelectGameButton(), framework.ScoresButton(),
		},
	}
}

// setting names a game's table of scores. English has the one with no name.
func setting(o framework.Options) framework.Options {
	if o["words"] == "english" {
		return nil
	}
	return o
}

func deal(_ context.Context, setup framework.Setup) (framework.Game, error) {
	list := "ABCDEFGHIJKLMNOPQRSTUVWXYZ " + wordList
	if file, err := resources.ReadFile("Words/" + setup.Options["words"] + ".txt"); err == nil {
		list = string(file) // It begins with its own alphabet.
	}
	words := strings.Fields(strings.ToUpper(list))
	return &game{alphabet: []rune(words[0]), word: []rune(words[setup.Number]), lives: 7}, nil
}

type game struct {
	alphabet, word []rune
	picked         string // the letters tried so far
	lives          int
}

// The word is on the top row. After an empty row comes the alphabet.
const cols, alphabetRow = 9, 2

func (g *game) Size() (int, int) { return alphabetRow + (len(g.alphabet)+cols-1)/cols, cols }

// letterAt returns the letter of the alphabet on a square, or false.
func (g *game) letterAt(p framework.Point) (rune, bool) {
	i := (p.Row-alphabetRow)*cols + p.Col
	if p.Col < 0 || p.Col >= cols || i < 0 || i >= len(g.alphabet) {
		return 0, false
	}
	return g.alphabet[i], true
}

func (g *game) Cell(p framework.Point) framework.Cell {
	if letter, ok := g.letterAt(p); ok {
		return g.key(letter)
	}
	if i := p.Col - (cols-len(g.word))/2; p.Row == 0 && i >= 0 && i < len(g.word) {
		return g.slot(g.word[i])
	}
	return framework.Cell{Char: ' ', Face: framework.Blank}
}

// key shows a letter of the alphabet: not yet tried, right, or wrong.
func (g *game) key(letter rune) framework.Cell {
	switch {
	case !strings.ContainsRune(g.picked, letter):
		return framework.Cell{Char: letter, Text: string(letter), Face: framework.Closed}
	case slices.Contains(g.word, letter):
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
	letter, ok := g.letterAt(m.At)
	if !ok || strings.ContainsRune(g.picked, letter) || g.State() != framework.Playing {
		return false
	}
	g.picked += string(letter)
	if !slices.Contains(g.word, letter) {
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
	i := slices.Index(g.alphabet, unicode.ToUpper(char))
	return framework.Move{Verb: "pick", At: framework.Point{Row: alphabetRow + i/cols, Col: i % cols}}, i >= 0
}

// Layout makes it a [framework.LayoutProvider]: the gallows stands large beside the board.
func (g *game) Layout() framework.Layout {
	return framework.Layout{Picture: "gallows" + strconv.Itoa(g.lives)}
}
