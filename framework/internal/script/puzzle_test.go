package script

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/plugintest"
)

func loadPuzzle(source, preferences string) (framework.Plugin, error) {
	return Load(Source{Name: "Puzzle", Files: fstest.MapFS{"game.star": {Data: []byte(source)}, "preferences.ini": {Data: []byte(preferences)}}})
}

func TestTheManualsPuzzleHasLevelsAndHints(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/puzzles.md")
	if err != nil {
		t.Fatal(err)
	}
	blocks := regexp.MustCompile("(?s)```(?:python|ini)\n(.*?)```").FindAllStringSubmatch(string(manual), 2)
	p, err := loadPuzzle(blocks[0][1], blocks[1][1])
	if err != nil {
		t.Fatal(err)
	}
	if err := plugintest.Check(p, framework.Options{"level": "hard"}); err != nil {
		t.Error(err)
	}
	g, err := p.Deal(t.Context(), framework.Setup{Number: 1, Options: framework.Options{"board-size": "5x5", "level": "hard"}})
	if err != nil {
		t.Fatal(err)
	}
	if said := hintsOf(t, p, g); !strings.Contains(said, "The sign at r") {
		t.Errorf("the hints say %s", said)
	}
}

// hintsOf solves a puzzle by its hints, and returns their steps, one to a line.
func hintsOf(t *testing.T, p framework.Plugin, g framework.Game) string {
	t.Helper()
	var hint framework.Adviser
	p.Buttons[len(usualButtons())].Do(&framework.Host{Advise: func(a framework.Adviser) { hint = a }})
	var said strings.Builder
	for g.State() == framework.Playing {
		advice, err := hint(t.Context(), g)
		if err != nil || !g.Play(*advice.Suggest) {
			t.Fatalf("the hint is %+v, with the error %v", advice, err)
		}
		for _, step := range advice.Proof.Steps {
			said.WriteString(step.Text + "\n")
		}
	}
	return said.String()
}

func dealtPuzzle(t *testing.T, source string, number int) (framework.Plugin, framework.Game) {
	t.Helper()
	p, err := loadPuzzle(source, "")
	if err != nil {
		t.Fatal(err)
	}
	g, err := p.Deal(t.Context(), framework.Setup{Number: number})
	if err != nil {
		t.Fatal(err)
	}
	return p, g
}

const binairo = `
def binairo(p):
    p.values(2)
    for n in range(p.rows):
        for kind, line in [("row", p.row(n)), ("column", p.column(n))]:
            p.count((kind, n), [s + (1,) for s in line], 3)
            for i in range(4):
                p.count((kind + " trio", line[i]), [s + (1,) for s in line[i:i + 3]], [1, 2])
    for at in p.squares:
        p.value_clue(("given", at), at)
deal = puzzle.game(binairo, puzzle.digits(), 6, {"hard": (2, 4)})
`

func TestAHintGivesTheBoundThatItsStepRestsOn(t *testing.T) {
	var said string
	for number := 1; number <= 5; number++ {
		p, g := dealtPuzzle(t, binairo, number)
		if values := g.(framework.LayoutProvider).Layout().Values; values != "12" {
			t.Errorf("the pad has the values %q", values)
		}
		said += hintsOf(t, p, g)
	}
	if !strings.Contains(said, "can have at most 2 of the digit 1 among") || !strings.Contains(said, "must have at least one 1 among") {
		t.Errorf("the hints do not use both bounds of a trio: %s", said)
	}
	// That a trio has at least one 1 never puts a 1 elsewhere, and that it has at most two never rules one out.
	if wrong := regexp.MustCompile(`(?m)^.*(at least one 1 among.* So \S+ is 1\.|at most 2 of the digit 1 among.* So \S+ is not 1\.|mark|single)`).FindString(said); wrong != "" {
		t.Errorf("a hint says %s", wrong)
	}
}

func TestAHintListsCountsThatHaveAGap(t *testing.T) {
	p, g := dealtPuzzle(t, `
def pairs(p):
    p.count(("pair", 1), p.row(0), [0, 2])
    p.count(("column", 0), [(0, 0)], 1)
deal = puzzle.game(pairs, puzzle.marks("dot", "dot it", square("o")), 2)
`, 1)
	if said := hintsOf(t, p, g); !strings.Contains(said, "The pair at r1c1–r1c2 needs exactly 0 or 2 marks. So r1c2 is marked.") {
		t.Errorf("the hints say %s", said)
	}
}

func TestNothingIsPlayedOnAWallThatARuleLists(t *testing.T) {
	p, g := dealtPuzzle(t, `
def tents(p):
    for tree in p.walls:
        p.at_least(("tree", tree), p.block((tree[0] - 1, tree[1] - 1), (3, 3)), 1)
    for at in p.squares:
        p.count(("touch", at), p.block(at, (2, 2)), [0, 1])
    for n in range(p.rows):
        p.count_clue(("left", n), p.row(n))
        p.count_clue(("top", n), p.column(n))
deal = puzzle.game(tents, puzzle.marks("tent", "pitch a tent", square("T")), 5, walls = 16)
`, 1)
	walls := 0
	for i := range 25 {
		if at := (framework.Point{Row: i / 5, Col: i % 5}); g.Cell(at).Char == '#' {
			walls++
			if g.Play(framework.Move{Verb: "tent", At: at}) {
				t.Errorf("a tent stands on the wall at %v", at)
			}
		}
	}
	if said := hintsOf(t, p, g); walls == 0 || regexp.MustCompile(`tree at r\dc\d[,–]`).MatchString(said) {
		t.Errorf("with %d walls, the hints say %s", walls, said)
	}
}

func TestABoardIsFairOnlyIfItNeedsTheLevel(t *testing.T) {
	_, g := dealtPuzzle(t, `
def latin(p):
    p.values(2)
    p.all_different(("row", 0), p.row(0))
    p.all_different(("row", 1), p.row(1))
    for at in p.squares: p.value_clue(("given", at), at)
def lay(setup, fair):
    easy = puzzle.board(2, 2, {("given", (0, 0)): 1, ("given", (1, 0)): 2})
    return easy if fair(easy) else puzzle.board(2, 2, {("given", (0, 0)): 2, ("given", (1, 0)): 1})
deal = puzzle.game(latin, puzzle.digits(), 2, {"hard": (2, 4)}, lay = lay)
`, 1)
	if g.Cell(framework.Point{}).Char != '2' {
		t.Error("a board of singles passed for one that needs the second rung")
	}
}

func TestAChainListsNoCombinationThatItHasRuledOut(t *testing.T) {
	p, g := dealtPuzzle(t, `
def dot(pair):
    low, high = sorted(pair)
    return 1 if high == low + 1 else 2 if high == 2 * low else None
DOT = puzzle.measure(dot)
def kropki(p):
    p.values(6)
    for n in range(6):
        p.all_different(("row", n), p.row(n))
        p.all_different(("column", n), p.column(n))
    for row, col in p.squares:
        p.value_clue(("given", (row, col)), (row, col))
        if col > 0: p.measure_clue(("dot", (row, col)), [(row, col - 1), (row, col)], DOT)
        if row > 0: p.measure_clue(("upright dot", (row, col)), [(row - 1, col), (row, col)], DOT)
def cell(g, row, col):
    return g.square(row, col, corner = "%d%d" % (g.clue(("dot", (row, col))) or 0, g.clue(("upright dot", (row, col))) or 0))
deal = puzzle.game(kropki, puzzle.digits(), 6, {"hard": (2, 4)})
`, 1)
	follows, listed := regexp.MustCompile(`(?:Then|;) (r\dc\d) is (\d)`), regexp.MustCompile(`leaves only (.*) for (r\dc\d) and (r\dc\d)`)
	supposed, checked := map[string]string{}, 0
	for line := range strings.Lines(hintsOf(t, p, g)) {
		if found := listed.FindStringSubmatch(line); found != nil {
			for i, digit := range regexp.MustCompile(`\d`).FindAllString(found[1], -1) {
				if want := supposed[found[2+i%2]]; want != "" {
					checked++
					if digit != want {
						t.Errorf("%s is %s, and then the hint says: %s", found[2+i%2], want, line)
					}
				}
			}
		}
		for _, found := range follows.FindAllStringSubmatch(line, -1) {
			supposed[found[1]] = found[2]
		}
		if strings.Contains(line, "in truth") {
			clear(supposed)
		}
	}
	if checked == 0 {
		t.Error("no chain listed a combination")
	}
}

func TestARewordedHintMustFitASentence(t *testing.T) {
	for line, want := range map[string]string{
		`mrak = "Pitch it."`:              "en.toml: hint.mrak rewords no sentence",
		`full-row = "{{.Row}} is full."`:  "en.toml: hint.full-row has the placeholder Row: want one of Amount, At, Clue, Count, Extent, Rule",
		`full-row = "{{.Rule}} is full."`: "<nil>",
	} {
		p, err := Load(Source{Name: "Puzzle", Files: fstest.MapFS{"game.star": {Data: []byte(binairo)}, "Languages/en.toml": {Data: []byte("[hint]\n" + line)}}})
		if err == nil {
			_, err = p.Deal(t.Context(), framework.Setup{Number: 1})
		}
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gives %v, want %s", line, err, want)
		}
	}
}

func TestAMistakeInAPuzzleIsToldWithItsLine(t *testing.T) {
	const latin = "def latin(p):\n    p.values(4)\n"
	const game = "deal = puzzle.game(latin, puzzle.digits(), 4)\n"
	dotted := func(rule string) string {
		return "def dots(p):\n    for n, at in enumerate(p.squares): " + rule + "\ndeal = puzzle.game(dots, puzzle.marks('dot', 'dot it', square('o')), 4, walls = 20)"
	}
	for source, want := range map[string]string{
		dotted("p.count_clue(('row', n), [at])"):                             `the clues of the kind "row" are shown nowhere`,
		dotted("p.count_clue(('left', n), [at])"):                            `the clue \("left", 4\) is beside no row or column: want a number from 0 to 3`,
		dotted("p.count(('one', at), [at], 0.5)"):                            "want a whole number.*game.star:2",
		dotted("p.runs_clue(('left', n), p.row(n)) if n < 4 else None"):      "a rule is about the wall at",
		latin + "    p.all_different(('row', 0), [(0, 0), (0, 9)])\n" + game: "is not on a board of 4 rows.*game.star:3",
		latin + "    p.all_different(7, p.row(0))\n" + game:                  "want a name.*game.star:3",
		latin + "    p.different()\n" + game:                                 "the rules have no different: want .*all_different.*game.star:3",
		latin + game + "def play(g, move): pass":                             "play: a puzzle brings its own.*game.star:4",
		latin + "deal = puzzle.game(latin, puzzle.digits(), 4, {'hard': 5})": "want a rung.*game.star:3",
		latin + "    for at in p.squares: p.measure_clue(('dot', at), [at], puzzle.SUM)\n" + game +
			"def cell(g, row, col): return str(g.clue(('dots', (row, col))) or '.')": `a clue of the kind "dot" is shown nowhere.*game.star:5`,
		latin + game: "no puzzle with one solution",
		latin + "    for at in p.squares: p.value_clue(('given', at), at)\ndeal = puzzle.game(latin, puzzle.lines(), 4)": "want rules about sides only",
		"ODD = puzzle.measure(lambda digits: 'odd')\n" + latin + "    p.measure_clue('odd', [(0, 0)], ODD)\n" + game:     "want a whole number, or None.*game.star:1",
	} {
		p, err := loadPuzzle(source, "")
		if err == nil {
			err = plugintest.Check(p)
		}
		if err == nil || !regexp.MustCompile("(?s)"+want).MatchString(err.Error()) {
			t.Errorf("%s\ngives %v, want %s", source, err, want)
		}
	}
}

func TestAScriptMayUseTheNamePuzzleForItsOwn(t *testing.T) {
	p, err := loadPuzzle(`
verbs = [verb("pop", clicks = "left")]
def puzzle(number): return [number]
def deal(setup): return puzzle(setup.number)
def size(g): return 1, 1
def cell(g, row, col): return str(g[0])
def play(g, move): pass
def state(g): return "PLAYING"
`, "")
	if err != nil {
		t.Fatal(err)
	}
	if g, err := p.Deal(t.Context(), framework.Setup{Number: 7}); err != nil || g.Cell(framework.Point{}).Char != '7' {
		t.Errorf("the game is %v, with the error %v", g, err)
	}
}

func TestADealIsRememberedWithItsRevision(t *testing.T) {
	p, err := loadPuzzle(`
verbs = [verb("pop", clicks = "left")]
def deal(setup): return [setup.revision or "-"]
def size(g): return 1, 1
def cell(g, row, col): return g[0]
def play(g, move): pass
def state(g): return "PLAYING"
`, "")
	if err != nil {
		t.Fatal(err)
	}
	for _, revision := range []string{"a", "b"} {
		if g, err := p.Deal(t.Context(), framework.Setup{Number: 1, Revision: revision}); err != nil || string(g.Cell(framework.Point{}).Char) != revision {
			t.Errorf("revision %s deals %v, with the error %v", revision, g, err)
		}
	}
}
