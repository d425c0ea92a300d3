package hangman

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/plugintest"
)

func TestContract(t *testing.T) {
	if err := plugintest.Check(plugin()); err != nil {
		t.Fatal(err)
	}
}

// typed returns the numbered game after the given keys.
func typed(t *testing.T, number int, keys string) framework.Game {
	t.Helper()
	g, err := plugin().Deal(t.Context(), framework.Setup{Number: number})
	if err != nil {
		t.Fatal(err)
	}
	for _, key := range keys {
		if m, ok := g.(framework.Typist).Type(key); ok {
			g.Play(m)
		}
	}
	return g
}

func draw(g framework.Game) []string {
	rows, _ := g.Size()
	lines := make([]string, rows)
	for row := range rows {
		for col := range cols {
			lines[row] += string(g.Cell(framework.Point{Row: row, Col: col}).Char)
		}
	}
	return lines
}

func want(t *testing.T, g framework.Game, state framework.State, lives, score int, board ...string) {
	t.Helper()
	if got := draw(g); !slices.Equal(got, board) {
		t.Errorf("the board is %q, want %q", got, board)
	}
	if g.State() != state || g.Status()[0].Value != lives || g.Score() != score {
		t.Errorf("%s with %v and %d points, want %s with %d lives and %d", g.State(), g.Status(), g.Score(), state, lives, score)
	}
}

func TestALetterFillsAllItsSlotsOrCostsALife(t *testing.T) {
	want(t, typed(t, 3, "eZ"), framework.Playing, 6, 3,
		" _EE_E__ ",
		"         ",
		"ABCD+FGHI",
		"JKLMNOPQR",
		"STUVWXY- ")
}

func TestEachLanguageHasItsAlphabetAndAWordForEveryGame(t *testing.T) {
	for language, first := range map[string]string{"french": "LOUP", "german": "GEIGE", "russian": "АВТОР", "spanish": "MONTAÑA"} {
		options, seen := framework.Options{"words": language}, map[string]bool{}
		for number := 1; number <= plugin().Boards; number++ {
			dealt, _ := deal(t.Context(), framework.Setup{Number: number, Options: options})
			g := dealt.(*game)
			for _, letter := range strings.ToLower(string(g.word)) {
				m, _ := g.Type(letter)
				g.Play(m)
			}
			word := strings.TrimSpace(draw(g)[0])
			if g.State() != framework.Solved || g.lives != 7 || word != string(g.word) || seen[word] || number == 1 && word != first {
				t.Errorf("%s game %d shows %q, with %d lives", language, number, word, g.lives)
			}
			seen[word] = true
		}
	}
}

func TestRepeatsAndOtherKeysCostNothing(t *testing.T) {
	want(t, typed(t, 1, "aAa 1@[é世"), framework.Playing, 6, 0,
		" ______  ",
		"         ",
		"-BCDEFGHI",
		"JKLMNOPQR",
		"STUVWXYZ ")
}

func TestWinOnTheLastLife(t *testing.T) {
	want(t, typed(t, 1, "abcdfg"+"poetry"+"z"), framework.Solved, 1, 6,
		" POETRY  ",
		"         ",
		"----+--HI",
		"JKLMN++Q+",
		"S+UVWX+Z ")
}

func TestALossShowsTheWord(t *testing.T) {
	want(t, typed(t, 2, "as"+"bcdghij"+"k"), framework.Failed, 0, 2,
		"SnowflAke",
		"         ",
		"+---EF---",
		"-KLMNOPQR",
		"+TUVWXYZ ")
}

func TestOnlyUntriedLettersAreRaised(t *testing.T) {
	g := typed(t, 1, "eb")
	for col, want := range []framework.Cell{
		{Char: 'A', Text: "A", Face: framework.Closed},
		{Char: '-', Text: "×B", Color: framework.Red},
		{Char: 'C', Text: "C", Face: framework.Closed},
		{Char: 'D', Text: "D", Face: framework.Closed},
		{Char: '+', Text: "E", Color: framework.Green},
	} {
		if got := g.Cell(framework.Point{Row: alphabetRow, Col: col}); got != want {
			t.Errorf("column %d is %+v, want %+v", col, got, want)
		}
	}
}

func TestWordsFitAndGiveNothingAway(t *testing.T) {
	words := strings.Fields(wordList)
	sorted := slices.Compact(slices.Sorted(slices.Values(words)))
	if len(sorted) != len(words) || plugin().Boards != len(words) {
		t.Errorf("%d words, %d different ones, %d boards", len(words), len(sorted), plugin().Boards)
	}
	fits := regexp.MustCompile(fmt.Sprintf("^[a-z]{5,%d}$", cols))
	for i, word := range words {
		if !fits.MatchString(word) {
			t.Errorf("line %d is %q: want %v", i+1, word, fits)
		}
		next := words[(i+1)%len(words)]
		if apart := slices.Index(sorted, word) - slices.Index(sorted, next); apart == 1 || apart == -1 {
			t.Errorf("%q follows its alphabetical neighbour %q", next, word)
		}
	}
}

func TestWordsAreFrozen(t *testing.T) {
	const released = 367
	sum := sha256.Sum256([]byte(strings.Join(strings.Fields(wordList)[:released], "\n") + "\n"))
	if got := fmt.Sprintf("%.8x", sum); got != "36a46f9b2164d7b0" {
		t.Errorf("the words have changed: their digest is %s", got)
	}
}
