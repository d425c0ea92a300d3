package script

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/play/timeline"
	"example.com/gridgame/framework/internal/script/interpreter"
	"example.com/gridgame/framework/internal/testgame"
	"example.com/gridgame/framework/internal/vet"
)

const bubbles = `verbs = [verb("pop", clicks = "left")]
def deal(setup):
    return record(popped = [], rand = setup.rand())
def size(g):
    return 1, 3
def cell(g, row, col):
    return "." if col in g.popped else "o"
def state(g):
    return "SOLVED" if len(g.popped) == 3 else "PLAYING"
def play(g, move):
    if move.col not in g.popped:
        g.popped.append(move.col)
`

// small limits are reached in a moment.
var small = interpreter.Limits{Work: 50_000_000, Memory: 8 << 20}

// load loads bubbles, with some lines after it that begin on line 13.
func load(more string) (framework.Plugin, error) {
	return Load(Source{Name: "Pop", Files: fstest.MapFS{"game.star": {Data: []byte(bubbles + more)}}, limits: small})
}

func dealt(t *testing.T, more string, report func(error)) *timeline.Timeline {
	t.Helper()
	p, err := load(more)
	testgame.Must(t, err)
	line, err := timeline.Deal(t.Context(), p, framework.Setup{Number: 1}, nil, report)
	testgame.Must(t, err)
	return line
}

func pop(col int) move.Entry {
	return move.Entry{Move: framework.Move{Verb: "pop", At: framework.Point{Col: col}}}
}

func TestAScriptThatDoesNotLoadSaysWhereAndWhy(t *testing.T) {
	for more, want := range map[string][]string{
		"x = (":                      {"game.star:13"},
		"def f()\n    pass":          {"want ':'", "game.star:13"},
		"x = nothing":                {"undefined: nothing", "game.star:13"},
		"\nx = 1 // 0":               {"division by zero", "game.star:14"},
		`load("os.star", "open")`:    {"has no such file", "game.star:13"},
		"while True: pass":           {"was stopped", "game.star:13"},
		`verb("a", shape = "round")`: {`got "round", want one of square, board`, "game.star:13"},
		"verbs = [1]":                {"verbs: got 1, want verb(…)"},
		"play = None":                {"the function play is missing"},
		`verbs = [verb("undo")]`:     {"taken by the framework", "game.star:13"},
		`verbs = [verb("a", keys = ["backspace"])]`: {"delete (which Backspace is too)", "game.star:13"},
		`buttons = [button("Pop", print)]`:          {`taken by verb "pop"`, "game.star:13"},
		`ongoing = ["SOLVED"]`:                      {"goes on from SOLVED", "game.star:13"},
		`verbs = [verb("a", keys=["F"*2])]`:         {`the key "FF"`},
	} {
		_, err := load(more)
		testgame.WantError(t, err, want...)
	}
}

func TestAFailedMoveNamesItsLineAndLosesNothing(t *testing.T) {
	for fault, want := range map[string]string{
		"[][0]": "index 0 out of range", "while True: pass": "was stopped", "[0] * 999999999": "more than 8 MB", "999999999 * 'ab'": "more than 8 MB",
		"g.popped *= 999999999": "more than 8 MB", "list(range(999999999))": "more than 8 MB", "g.score = 1": "no field score", "verbs.append(1)": "nothing may change a global",
		"play(g, move)": "", "fail('a\\nb')": "fail: a b",
	} {
		line := dealt(t, "    if move.col == 1:\n        "+fault+"\n", func(err error) { t.Error(err) })
		_, _ = line.Play(pop(0))
		_, err := line.Play(pop(1))
		testgame.WantError(t, err, want, "Pop/game.star:1")
		if changed, _ := line.Play(pop(2)); !changed || testgame.Draw(line.Game()) != ".o." {
			t.Errorf("after %s the board is %s", fault, testgame.Draw(line.Game()))
		}
	}
}

func TestGrowingForEverIsStopped(t *testing.T) {
	line := dealt(t, "    while True: g.popped.append('x' * 1000000)\n", func(err error) { t.Error(err) })
	_, err := line.Play(pop(0))
	testgame.WantError(t, err, "was stopped", "game.star:13")
}

func TestAViewThatLoopsHoldsUpTheWindowOnce(t *testing.T) {
	var printed strings.Builder
	source := bubbles + "def cell(g, row, col):\n    print('asked')\n    while True: pass\ndef score(g):\n    print('asked')\n"
	p, err := Load(Source{Name: "Pop", Files: fstest.MapFS{"game.star": {Data: []byte(source)}}, Printed: &printed, limits: small})
	testgame.Must(t, err)
	game, dealErr := guard.Deal(t.Context(), p, framework.Setup{Number: 1}, func(fault error) { err = fault })
	testgame.Must(t, dealErr)
	if got := testgame.Draw(game); got != "???" || game.Score() != 0 || printed.String() != "asked\n" {
		t.Errorf("the board is %s, and the script printed %q", got, &printed)
	}
	testgame.WantError(t, err, "was stopped", "game.star:15")
}

func TestAViewCannotChangeTheGame(t *testing.T) {
	for view, want := range map[string]string{"g.popped.append(1)": "only deal and play", "g.rand.below(2)": "frozen rand", "return 'many'": "what score returns"} {
		var err error
		dealt(t, "def score(g):\n    "+view, func(fault error) { err = fault }).Game().Score()
		testgame.WantError(t, err, want, "game.star:1")
	}
}

func TestARefusedMoveTakesBackItsChangesAndItsDraws(t *testing.T) {
	const more = "    g.popped[-1] = g.rand.below(1000)\n    return move.col != 1\ndef score(g):\n    return sum(g.popped)\n"
	direct, roundabout := dealt(t, more, nil), dealt(t, more, nil)
	_, _ = roundabout.Play(pop(1))
	for _, line := range []*timeline.Timeline{direct, roundabout} {
		_, _ = line.Play(pop(0))
	}
	if a, b := direct.Game().Score(), roundabout.Game().Score(); a != b || a == 0 || roundabout.Played() != 1 {
		t.Errorf("scores %d and %d, after %d moves", a, b, roundabout.Played())
	}
}

func TestACopyKeepsWhatIsSharedAndWhatHoldsItself(t *testing.T) {
	_, err := load("a = []\nb = [a, {1: a}, record(x = (a,))]\nb.append(b)\nc = copy(b)\nc[0].append(7)\n" +
		"if a or c[1][1] != [7] or c[2].x != ([7],) or c[3][0] != [7]: fail('wrong')")
	testgame.Must(t, err)
}

const everything = `
def reach(g, move): return [move.at]
def typed(g, char): return move("pop", (0, int(char))) if char in "012" else None
def summary(g, moves, seconds): return {"Pace": moves}
def judge(g, move): return judgement("rash", True, "Too soon.") if move.col else None
def speak(g): return "Popped %d." % len(g.popped)
def headers(g): return [header([3], "red")], []
def check(options): return None
def compare(a, b): return a.milliseconds - b.milliseconds
def read(text): return text.strip() or refuse("want a board", 1)
board_formats = [board_format(".txt", read, lambda g: "ooo\n")]
commands = [command("count", lambda it: it.setup.number, count = 2)]
buttons = [
    button("First", lambda host: host.play(move("pop", (0, 0)))),
    button("Hint", lambda host: host.advise(lambda g: advice("Here.", {(0, 1): "safe"}, {(0, 2): 0.5}, move("pop", (0, 1))))),
    button("Peek", lambda host: host.peek(lambda g, row, col: "!")),
    button("Name", lambda host: host.ask("Who?", lambda host, name: host.tell("Hello, " + name)), argument = "NAME"),
]
`

func TestAScriptHasWhatACompiledGameHas(t *testing.T) {
	p, err := load(everything)
	testgame.Must(t, err)
	testgame.Must(t, new(vet.Tally).Check(t.Context(), p))
	game := dealt(t, everything, func(err error) { t.Error(err) }).Game()
	typed, _ := game.Type('2')
	verdict, _ := game.Judge(t.Context(), typed, framework.Thorough)
	rows := game.Layout().Left
	var said strings.Builder
	p.Buttons[3].Do(&framework.Host{Ask: func(_ string, answer func(string) error) { _ = answer("Ada") }, Tell: func(s string) { said.WriteString(s) }})
	testgame.Must(t, p.Commands[0].Run(t.Context(), framework.Invocation{Setup: framework.Setup{Number: 4}, Count: 2, Output: &said}))
	got := fmt.Sprint(game.Reach(typed), verdict.Advice.Message, game.Measure(framework.Effort{Moves: 3}), game.Speak(t.Context()), rows, said.String())
	if want := "[{0 2}]Too soon.[{Pace 0 3}]Popped 0.[{[3] 3 []}]Hello, Ada4\n5\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, err := p.BoardFormats[0].Read(nil); !errors.As(err, new(*framework.InputError)) || err.Error() != "line 1: want a board" {
		t.Errorf("a refusal came back as %v", err)
	}
	if plain := dealt(t, "", nil).Game(); plain.Judges() || plain.Types() {
		t.Error("a script has an ability that it has no function for")
	}
}

func TestTheStarterAndTheManualsGameKeepTheContract(t *testing.T) {
	blocks := regexp.MustCompile("(?s)```python\n(.*?)```").FindAllStringSubmatch(testgame.ReadFile(t, "../../../docs/scripts.md"), -1)
	for _, source := range []string{string(Starter("Pop")), blocks[0][1] + blocks[len(blocks)-1][1]} {
		p, err := Load(Source{Name: "Pop", Files: fstest.MapFS{"game.star": {Data: []byte(source)}}})
		testgame.Must(t, err)
		testgame.Must(t, new(vet.Tally).Check(t.Context(), p))
	}
}

func TestAScriptLoadsHoweverItWasSaved(t *testing.T) {
	for way, saved := range testgame.Resaved(bubbles) {
		if way == "stray spaces" || way == "comments" {
			continue // Those change what a script says.
		}
		if _, err := Load(Source{Name: "Pop", Files: fstest.MapFS{"game.star": {Data: []byte(saved)}}}); err != nil {
			t.Errorf("%s: %v", way, err)
		}
	}
}

func TestAScriptSaysWhyItRefusesAndAMisspeltNameIsFound(t *testing.T) {
	const more = "    refuse('not that one')\nfreeundo = True\nby_board = True\ndef stats(g): return {}\n"
	line := dealt(t, more, nil)
	if changed, err := line.Play(pop(0)); changed || err != nil || line.Game().Objection(t.Context(), pop(0).Move) != "Not that one." {
		t.Errorf("got %v and %v", changed, err)
	}
	unused := ""
	_, _ = Load(Source{Name: "Pop", Files: fstest.MapFS{"game.star": {Data: []byte(bubbles + more)}}, Defined: func(name, place string, used bool) {
		if !used {
			unused += name + " " + place + ";"
		}
	}})
	if unused != "freeundo Pop/game.star:14;stats Pop/game.star:16;" {
		t.Errorf("unused are %q", unused)
	}
}

func TestADeepCallStackIsShortened(t *testing.T) {
	_, err := load("def ping(n): return pong(n - 1) if n else [][0]\ndef pong(n): return ping(n)\nping(20000)")
	testgame.WantError(t, err, "game.star:13), in ping, called from pong (game.star:14), called from ping (game.star:13)", "called from …, ", "called from game.star:15")
	if len(err.Error()) > 500 {
		t.Errorf("the message is %s", err)
	}
}
