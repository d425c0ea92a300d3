package scripts

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/gridgame/framework"
)

// A menuItem is a puzzle at one size and level.
type menuItem struct{ game, size, level string }

func (m menuItem) String() string {
	return strings.Join(strings.Fields(m.game+" "+m.size+" "+m.level), "/")
}

func (m menuItem) options() framework.Options {
	return framework.Options{"board-size": m.size, "level": m.level}
}

// wholeMenu returns every size and level in the menus, and the sides between them.
func wholeMenu() (items []menuItem) {
	const usual = "easy medium hard"
	for _, row := range [][3]string{
		{"Sudoku", "", "easy medium hard-2 expert"},
		{"Nonogram", "5x5 10x10 15x15 20x20 30x30 pictures", ""},
		{"LightUp", "7x7 10x10 14x14", usual},
		{"Queens", "6x6 7x7 8x8 9x9 10x10", usual},
		{"Calcudoku", "4x4 5x5 6x6 7x7 8x8 9x9", usual},
		{"Towers", "4x4 5x5 6x6 7x7", usual},
		{"Loop", "5x5 7x7 10x10 15x15", usual},
	} {
		for size := range strings.SplitSeq(row[1], " ") {
			for level := range strings.SplitSeq(row[2], " ") {
				items = append(items, menuItem{row[0], size, level})
			}
		}
	}
	return items
}

func hintOf(game string) (hint framework.Adviser) {
	buttons := pluginNamed(game).Buttons
	buttons[slices.IndexFunc(buttons, func(b framework.Button) bool { return b.Label == "Hint" })].Do(&framework.Host{
		Advise: func(a framework.Adviser) { hint = a },
	})
	return hint
}

func loaded(t testing.TB, game, text string) framework.Game {
	t.Helper()
	p := pluginNamed(game)
	read, err := p.BoardFormats[0].Read([]byte(text))
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	g, err := p.Deal(t.Context(), framework.Setup{Board: read})
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return g
}

func exported(t testing.TB, game string, g framework.Game) string {
	file, err := pluginNamed(game).BoardFormats[0].Write(g)
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

// unworded matches the id of a message, which stands in for one that has no text.
var unworded = regexp.MustCompile(`\b(proof|hint|puzzle)\.[a-z]|\{\{|  `)

// followHints solves a game by its hints. It holds that each is worded and marked, and that
// nothing which a step rules out is in the solution.
func followHints(t *testing.T, game string, g framework.Game) (patterns []string) {
	t.Helper()
	var ruledOut []framework.List
	for hint := hintOf(game); g.State() == framework.Playing; {
		advice, err := hint(t.Context(), g)
		if err != nil || advice.Suggest == nil || advice.Suggest.Verb == "note" || len(advice.Proof.Nudge.Marks) == 0 {
			t.Fatalf("%s: the hint is %+v, with the error %v", board(g), advice, err)
		}
		for _, step := range advice.Proof.Steps {
			if step.Text == "" || unworded.MatchString(step.Text) || len(step.Lists[0].Squares) == 0 {
				t.Fatalf("%s: a step is %+v", board(g), step)
			}
			patterns, ruledOut = append(patterns, step.Pattern), append(ruledOut, step.Lists[1])
		}
		if !g.Play(*advice.Suggest) {
			t.Fatalf("%s: the hint suggests %v, which changes nothing", board(g), *advice.Suggest)
		}
	}
	for _, list := range ruledOut {
		for i, at := range list.Squares {
			side := slices.Index([]string{"top", "right", "bottom", "left"}, list.Values[i])
			if cell := g.Cell(at); string(cell.Char) == list.Values[i] || side >= 0 && cell.Sides[side].Line {
				t.Fatalf("%s: a step ruled out %s at %v", board(g), list.Values[i], at)
			}
		}
	}
	return patterns
}

func TestEveryDealIsSolvedByItsHintsAndOpensFromItsFile(t *testing.T) {
	for _, item := range wholeMenu() {
		t.Run(item.String(), func(t *testing.T) {
			t.Parallel()
			g := dealt(t, item.game, 1, item.options())
			file := exported(t, item.game, g)
			again := loaded(t, item.game, file)
			if !bytes.Equal(board(again), board(g)) || exported(t, item.game, again) != file {
				t.Errorf("%s opens as %s", file, board(again))
			}
			followHints(t, item.game, again)
		})
	}
}

func TestNumberedPuzzlesStayTheSame(t *testing.T) {
	files := map[string]string{}
	for _, item := range wholeMenu() {
		for _, number := range []int{1, 4999} {
			files[item.game] += exported(t, item.game, dealt(t, item.game, number, item.options()))
		}
	}
	for game, want := range map[string]string{
		"Sudoku": "7aa3e8022a89f4d1", "Nonogram": "fc85367e35a922f2", "LightUp": "fcb65c1b6e998cca", "Queens": "5e06db610c6c25c3",
		"Calcudoku": "f3e04c1620a23b86", "Towers": "79ef74ba2323f181", "Loop": "ecc34c4d2a46c7f5",
	} {
		if got := fmt.Sprintf("%.8x", sha256.Sum256([]byte(files[game]))); got != want {
			t.Errorf("the digest of %s is %s", game, got)
		}
	}
}

func TestAHardSudokuNeedsMoreThanSinglesAndAnExpertOneMoreThanFish(t *testing.T) {
	for number := 1; number <= 10; number++ {
		hard := followHints(t, "Sudoku", dealt(t, "Sudoku", number, framework.Options{"level": "hard-2"}))
		isBeyondSingles := func(pattern string) bool { return !strings.HasSuffix(pattern, "single") }
		if !slices.ContainsFunc(hard, isBeyondSingles) || slices.Contains(hard, "") || slices.Contains(hard, "XY-wing") {
			t.Errorf("hard game %d takes %q", number, slices.Compact(slices.Sorted(slices.Values(hard))))
		}
		if expert := followHints(t, "Sudoku", dealt(t, "Sudoku", number, framework.Options{"level": "expert"})); !slices.Contains(expert, "") {
			t.Errorf("expert game %d takes no supposition", number)
		}
	}
}

func TestTheReviewTellsAProofFromAGuessAndAMistake(t *testing.T) {
	g := dealt(t, "Sudoku", 1, framework.Options{"level": "medium"})
	solution := solutions(board(g))[0]
	counts := map[string]int{}
	for i, char := range board(g) {
		for _, digit := range []byte{solution[i], solution[i]%9 + '1'} {
			m := framework.Move{Verb: "put", At: framework.Point{Row: i / 9, Col: i % 9}, Value: rune(digit)}
			verdict, err := g.(framework.Judge).Judge(t.Context(), m, framework.Quick)
			isWrong := char == '.' && digit != solution[i]
			if err != nil || verdict.Mistake != isWrong || (verdict.Label == "guess") != (verdict.Risk > 0) || (verdict.Label == "") != (char != '.') {
				t.Fatalf("%v is judged %+v, with the error %v", m, verdict, err)
			}
			counts[verdict.Label]++
		}
	}
	if counts["proved"] == 0 || counts["guess"] < counts["proved"] {
		t.Errorf("the first moves are %v, want a few proofs and mostly guesses", counts)
	}
}

func TestEveryPictureIsSolvedLineByLineAndThenNamed(t *testing.T) {
	names := map[string]bool{}
	for number := 1; number <= 36; number++ {
		g := dealt(t, "Nonogram", number, framework.Options{"board-size": "pictures"})
		for hint := hintOf("Nonogram"); g.State() == framework.Playing; {
			advice, err := hint(t.Context(), g)
			if said := g.(framework.Speaker).Speak(t.Context()); err != nil || said != "" || strings.Contains(advice.Proof.Steps[0].Text, "Suppose") {
				t.Fatalf("picture %d says %q at %s, with the error %v", number, said, board(g), err)
			}
			g.Play(*advice.Suggest)
		}
		names[g.(framework.Speaker).Speak(t.Context())] = true
	}
	if len(names) != 36 || !names["The picture is “Cat”."] {
		t.Errorf("the names are %v", names)
	}
}

// bank returns the lines of the bank of hard Sudokus.
func bank(t testing.TB) []string {
	file, err := os.ReadFile("../../../shared/cases/sudoku-bank.txt")
	if err != nil {
		t.Skipf("the bank of hard Sudokus is not here: %v", err)
	}
	return strings.Split(strings.TrimSpace(string(file)), "\n")
}

func TestHintsSolveTheBankOfHardSudokus(t *testing.T) {
	t.Parallel()
	for _, line := range bank(t) {
		followHints(t, "Sudoku", loaded(t, "Sudoku", line))
	}
}

func TestHintsSolveTathamsPuzzlesWhichAreExportedAsHeWritesThem(t *testing.T) {
	for _, c := range [][3]string{
		{"LightUp", "lightup", "10x10b20s2d2"}, {"LightUp", "lightup", "7x12b20s2d0"},
		{"Towers", "towers", "5dh"}, {"Towers", "towers", "6du"},
		{"Loop", "loopy", "7x7t0dh"}, {"Loop", "loopy", "10x6t0dn"},
	} {
		t.Run(c[2], func(t *testing.T) {
			t.Parallel()
			const count = 10
			ids, err := exec.CommandContext(t.Context(), "/usr/games/sgt-"+c[1], "--generate", strconv.Itoa(count), c[2]+"#1").Output()
			if err != nil {
				t.Skipf("Debian's sgt-puzzles is not here: %v", err)
			}
			for id := range strings.Lines(string(ids)) {
				g := loaded(t, c[0], id)
				if written := exported(t, c[0], g); written != id {
					t.Errorf("%s is written as %s", id, written)
				}
				followHints(t, c[0], g)
			}
		})
	}
}
