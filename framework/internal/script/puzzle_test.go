package script

import (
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
	var hint framework.Adviser
	p.Buttons[len(usualButtons())].Do(&framework.Host{Advise: func(a framework.Adviser) { hint = a }})
	var said strings.Builder
	for g.State() == framework.Playing {
		advice, err := hint(t.Context(), g)
		if err != nil || !g.Play(*advice.Suggest) {
			t.Fatalf("the hint is %+v, with the error %v", advice, err)
		}
		said.WriteString(advice.Proof.Steps[0].Text)
	}
	if !strings.Contains(said.String(), "The sign at r") {
		t.Errorf("the hints say %s", &said)
	}
}

func TestAMistakeInAPuzzleIsToldWithItsLine(t *testing.T) {
	const latin = "def latin(p):\n    p.values(4)\n"
	const game = "deal = puzzle.game(latin, puzzle.digits(), 4)\n"
	for source, want := range map[string]string{
		latin + "    p.all_different(('row', 0), [(0, 0), (0, 9)])\n" + game: "is not on a board of 4 rows.*game.star:3",
		latin + "    p.all_different(7, p.row(0))\n" + game:                  "want a name.*game.star:3",
		latin + "    p.different()\n" + game:                                 "the rules have no different: want .*all_different.*game.star:3",
		latin + game + "def play(g, move): pass":                             "play: a puzzle brings its own.*game.star:4",
		latin + "deal = puzzle.game(latin, puzzle.digits(), 4, {'hard': 5})": "want a rung.*game.star:3",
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
