package script

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/timeline"
	"example.com/gridgame/framework/internal/script/interpreter"
	"example.com/gridgame/framework/internal/testgame"
)

func loadWithin(limits interpreter.Limits, source string) (framework.Plugin, error) {
	return Load(Source{Name: "Pop", Files: fstest.MapFS{"game.star": {Data: []byte(source)}}, limits: limits})
}

var atALimit = regexp.MustCompile(`was stopped|too (deeply|long|large)|excessive nesting|want two whole numbers`)

func TestAGreedyScriptIsStoppedAtItsLine(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/greedy.txtar")
	testgame.Must(t, err)
	for _, file := range archive.Files {
		t.Run(file.Name, func(t *testing.T) {
			testgame.Deadline(t)
			_, err := loadWithin(interpreter.Limits{Work: 50_000_000, Memory: 16 << 20}, string(file.Data))
			testgame.WantError(t, err, fmt.Sprintf("game.star:%d)", strings.Count(string(file.Data), "\n")))
			if !atALimit.MatchString(fmt.Sprint(err)) {
				t.Errorf("it failed for another reason: %v", err)
			}
		})
	}
}

func TestSourceThatNestsTooDeeplyIsRefusedAtItsLine(t *testing.T) {
	const times = 200_000
	for _, source := range []string{
		"x = 1" + strings.Repeat("+1", times), "x = len" + strings.Repeat(".a", times), "x = len" + strings.Repeat("()", times),
		"x = ''" + strings.Repeat("[:]", times), "x = " + strings.Repeat("(", times), "x = " + strings.Repeat("-", times) + "1",
		"x = " + strings.Repeat("not ", times) + "1", "x = " + strings.Repeat("lambda:", 100) + "1", "x = [1 for a in ()" + strings.Repeat(" if 1", times) + "]",
		"x = " + strings.Repeat("1 if 1 else ", times/4) + "1", strings.Repeat("x", times) + " = 1",
	} {
		_, err := load(source)
		if said := fmt.Sprint(err); !strings.Contains(said, "game.star:13") || !atALimit.MatchString(said) {
			t.Errorf("%.30s… gives %v", source, err)
		}
	}
}

func TestWhatIsLargeButHarmlessRuns(t *testing.T) {
	for name, source := range map[string]string{
		"a closure that calls itself":    "def outer():\n    def count(n): return 0 if n == 0 else count(n - 1)\n    return count\nCOUNT = outer()\nCOUNT(5)",
		"a method that holds itself":     "L = []\nL.append(L.append)\nR = record(f = None)\nR.f = lambda r = R: r",
		"garbage of ten times the limit": "for _ in range(320): x = 'x' * 1000000",
		"one text held many times":       "L = ['x' * 1000000] * 10000\nfor _ in range(50): 'x' * 1000000",
		"tuples that share their parts":  "T = []\nfor _ in range(80): T = (T, T)\nC = copy(T)",
		"a long chain":                   "L = None\nfor n in range(150000): L = [L]",
		"deep calls":                     "def down(n):\n    for _ in (1,):\n        if n: return [1 + down(n - 1) for _ in (1,)][0]\n    return 0\ndown(99000)",
		"a long sum":                     "x = 1" + strings.Repeat(" + 1", 20_000),
		"a text that is eaten away":      "S = 'x' * 200000\nwhile S: S = S[1:]",
		"a text that is searched on":     "S, at = 'line\\n' * 100000, 0\nwhile at >= 0: at = S.find('\\n', at + 1)",
		"an early difference":            "A, B = [0] * 100000, [1] * 100000\nfor _ in range(100000): A == B or any(B) and 0 in A",
		"a range that is left early":     "for n in range(1 << 60):\n    if n == 5: break",
	} {
		if _, err := loadWithin(interpreter.Limits{Work: 200_000_000, Memory: 32 << 20}, bubbles+source); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// In Go a part of a text or of a slice keeps the whole alive. The count of memory sees only the part.
func TestASmallPartDoesNotKeepItsWhole(t *testing.T) {
	heap := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	for _, part := range []string{
		"S[0]", "S[:2]", "bytes(S)[0]", "bytes(S)[:2]", "S.elems()[0]", "first(S.elems())", "first(S.codepoints())", "S.strip()", "S.split()[0]",
		"S.partition(' ')[0]", "S.splitlines()[0]", "S.removesuffix(S[2:])", "(S, 1)[1:]", "enumerate([1, S])[0]", "zip([1, S])[0]", "{1: 1, 2: S}.items()[0]",
	} {
		before := heap()
		p, err := loadWithin(interpreter.Usual(), bubbles+"def first(all):\n    for one in all: return one\n"+
			"def part(S): return "+part+"\nKEPT = [part('ab\\n' + ' ' * 1000000) for _ in range(20)]")
		testgame.Must(t, err)
		if grown := heap() - before; grown > 5<<20 {
			t.Errorf("twenty of %s keep %d MB", part, grown>>20)
		}
		runtime.KeepAlive(p)
	}
}

func TestAStateThatPilesUpOverManyMovesIsBounded(t *testing.T) {
	for _, growth := range []string{
		"g.popped.append('x' * 1000000)", "g.popped.extend([None] * 60000)", "g.popped = [lambda before = g.popped, more = 'x' * 1000000: 0]",
		"g.popped = [[g.popped, 'x' * 1000000].append]", "g.popped = [button('Go', lambda host, before = (g.popped, 'x' * 1000000): 0)]",
	} {
		line := dealt(t, "def state(g): return 'PLAYING'\ndef play(g, move):\n    "+growth, func(err error) { t.Error(err) })
		var err error
		for i := 0; i < 20 && err == nil; i++ {
			_, err = line.Play(pop(0))
		}
		testgame.WantError(t, err, "more than 8 MB", "game.star:1")
		if line.Played() < 3 {
			t.Errorf("%s was stopped after %d moves", growth, line.Played())
		}
	}
}

func TestALargeStateIsNotClonedButCanBeUndone(t *testing.T) {
	p, err := loadWithin(interpreter.Usual(), bubbles+"def deal(setup): return record(popped = [], ballast = 'x' * 40000000)")
	testgame.Must(t, err)
	line, err := timeline.Deal(t.Context(), p, framework.Setup{Number: 1}, nil, func(err error) { t.Error(err) })
	testgame.Must(t, err)
	_, _ = line.Play(pop(0))
	_, _ = line.Play(pop(1))
	testgame.Must(t, line.Seek(1))
	if _, cloned := line.Game().Clone(); cloned || testgame.Draw(line.Game()) != ".oo" {
		t.Errorf("the board is %s, and it was cloned: %t", testgame.Draw(line.Game()), cloned)
	}
}

func TestWhatAScriptHandsOverIsBounded(t *testing.T) {
	for view, want := range map[string]string{
		"def cell(g, row, col): return square('o', label = 'x' * 1000)":                                "want at most 256",
		"def status(g): return {str(n): n for n in range(2000)}":                                       "want at most 1000 entries",
		"def speak(g): return 'x' * 100000":                                                            "want at most 65536",
		"def cell(g, row, col): return square('o', label = 'x' * 100)\ndef size(g): return 1000, 1000": "want at most 67 on a board this large",
		"def headers(g): return [], [['1'] * 500]\ndef size(g): return 1, 1000":                        "want at most 262 on a board this wide",
		"def headers(g): return [[['1'] * 1000] * 100000] * 2":                                         "was stopped",
	} {
		var err error
		game := dealt(t, view, func(fault error) { err = fault }).Game()
		_, _, _, _ = game.Cell(framework.Point{}), game.Status(), game.Speak(t.Context()), game.Layout()
		testgame.WantError(t, err, want, "game.star:13")
	}
}

func TestACallStopsWhenItsContextEnds(t *testing.T) {
	testgame.Deadline(t)
	for _, endless := range []string{"while True: pass", "max(range(1 << 60))", "sum(range(1 << 60))", "set(range(0, 1 << 60, 1 << 32))"} {
		p, err := loadWithin(interpreter.Limits{Work: 1 << 60, Memory: 1 << 30}, bubbles+"def deal(setup):\n    "+endless)
		testgame.Must(t, err)
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
		if _, err := guard.Deal(ctx, p, framework.Setup{Number: 1}, nil); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%s ended with %v", endless, err)
		}
		cancel()
	}
}

// A script prints how far it has come, so that two runs can be compared to the very turn.
func TestAScriptGetsJustAsFarWhileOthersWorkAndAllocate(t *testing.T) {
	for _, turn := range []string{"sorted(range(20000))", "L.append({str(n) * 9: n for n in range(300)})"} {
		reached := func() int {
			var printed strings.Builder
			source := "L = []\nwhile True: " + turn + "; print()"
			_, err := Load(Source{Name: "Pop", Files: fstest.MapFS{"game.star": {Data: []byte(source)}}, Printed: &printed, limits: small})
			testgame.WantError(t, err, "was stopped")
			return printed.Len()
		}
		alone := reached()
		var others sync.WaitGroup
		for range 4 {
			others.Go(func() {
				if beside := reached(); beside != alone || alone == 0 || alone == mostPrinted {
					t.Errorf("%s made %d turns alone, and %d beside others", turn, alone, beside)
				}
			})
		}
		others.Wait()
	}
}

func TestAMoveCountsIfAScriptCouldTellThatItWasMade(t *testing.T) {
	for _, c := range []struct {
		before, after string
		counts        bool
	}{
		{"{'a': 1, 'b': 1}", "{'b': 1, 'a': 1}", true}, {"set([1, 2])", "set([2, 1])", true},
		{"1", "1.0", true}, {"1", "True", true}, {"0.0", "-0.0", true}, {"{1: 0}", "{1.0: 0}", true}, {"set([(1,)])", "set([(1.0,)])", true},
		{"range(0)", "range(1, 1)", true}, {"'a'", "b'a'", true}, {"[1]", "(1,)", true}, {"record(a = 1)", "record(b = 1)", true},
		{"[[0]] * 2", "[[0], [0]]", true}, {"[[0], [0]]", "[[0]] * 2", true}, {"(([],),) * 2", "(([],), ([],))", true},
		{"{'a': [1], 'b': (2, 'c')}", "{'a': [1], 'b': (2, 'c')}", false}, {"[[0]] * 2", "[[0]] * 2", false},
		{"[((1,),)] * 2", "[((1,),), ((1,),)]", false}, {"1 << 70", "1 << 70", false}, {"float('nan')", "float('nan')", false},
		{"ring()", "ring()", false}, {"tower()", "tower()", false}, {"setup.rand()", "g.it", false}, {"'ab'.elems()", "'ab'.elems()", false},
	} {
		line := dealt(t, "def ring():\n    r = []\n    r.append(r)\n    return r\n"+
			"def tower():\n    t = []\n    for _ in range(80): t = (t, t)\n    return t\n"+
			"def deal(setup): return record(popped = [], it = "+c.before+")\ndef play(g, move): g.it = "+c.after, nil)
		if counts, err := line.Play(pop(0)); counts != c.counts || err != nil {
			t.Errorf("from %s to %s counts: %t, %v", c.before, c.after, counts, err)
		}
	}
}

func TestAMoveThatOnlyReordersADictIsShown(t *testing.T) {
	line := dealt(t, `def deal(setup): return record(popped = [], queue = {"a": 1, "b": 1, "c": 1})
def cell(g, row, col): return g.queue.keys()[col]
def play(g, move):
    name = g.queue.keys()[move.col]
    g.queue[name] = g.queue.pop(name)`, nil)
	if _, err := line.Play(pop(0)); err != nil || testgame.Draw(line.Game()) != "bca" {
		t.Errorf("the board is %s, after %v", testgame.Draw(line.Game()), err)
	}
}

func TestMixedTabsAndSpacesAreNamed(t *testing.T) {
	for more, want := range map[string][]string{
		"def f():\n    a = 1\n\tb = 2":                          {"line 14 mix tabs and spaces", "game.star:15"},
		"def f():\r\n\ta = 1\r\n\r\n  # Note.\r\n    b = 2":     {"line 14 mix tabs and spaces", "game.star:17"},
		"def f():\n\tif 1:\n        b = 2":                      {"line 14 mix tabs and spaces", "game.star:15"},
		"def f():\n\tif 1:\n\t\ta = 1\n\t    b = 2":             {"line 15 mix tabs and spaces", "game.star:16"},
		"def f():\n\ta = 1\ndef g():\n    a = 1\n        b = 2": {"got indent", "game.star:17"},
	} {
		_, err := load(more)
		testgame.WantError(t, err, want...)
	}
}

func TestTheManualsWayThroughATextKeepsItsLetters(t *testing.T) {
	taught := regexp.MustCompile("`for ch in text` \\| `(.*)`").FindStringSubmatch(testgame.ReadFile(t, "../../../docs/scripts.md"))[1]
	_, err := load("text = 'café'\nif [ch " + taught + "] != ['c', 'a', 'f', 'é']: fail('broken')")
	testgame.Must(t, err)
}
