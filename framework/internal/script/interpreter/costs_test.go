package interpreter

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework/internal/testgame"
)

// loopData is what the loops work on.
const loopData = `
    a, b, f, s, key = 12345, 77, 1.5, "abc", (3, 4)
    wide, huge = 1 << 100, int("7" * 20000)
    few, many, words = [1, 2, 3], list(range(1000)), [str(n) for n in range(1000)]
    twin, mixed = list(many), [n * 7919 % 1000 for n in many]
    table, members = {(n // 30, n % 30): n for n in many}, set(many)
    numbered, named = {n: n for n in many}, {w: 1 for w in words}
    text, long, digits = "the quick brown fox " * 50, "x" * 1000000, "7" * 20000
    nothing, same = lambda: None, lambda v: v
`

var loops = strings.Split(`pass
c = a
c = a + b
c = a * b + a - b & a | b
c = a // b % b
c = b << 3 >> 2
c = f * f + f
c = -a
c = not a or b and a
c = a if a < b else b
if a == b: break
if s == "abd": break
a += 1
c, d = key
c = few[1]
few[1] = a
few[1] += 1
c = s[1]
c = numbered[b]
c = named["77"]
c = table[key]
table[key] = a
c = b in members
c = numbered.get(b)
members.add(-1); members.remove(-1)
c = (a, b)
c = [a, b, a]
c = []
c = {}
c = {a: b}
c = lambda: a
nothing()
same(a)
same(v = a)
len(few)
range(a)
max(a, b)
few.append(a); few.pop()
many.insert(0, a); many.pop(0)
for c in few: pass
for c in many: pass
for c in range(1000): pass
for c in text.codepoints(): pass
c = [n for n in many]
c = {n: n for n in many}
c = many[1:]
c = few[1:]
c = many[::-1]
c = many + many
c = [0] * 100000
c = list(many)
c = list(range(1000))
c = enumerate(many)
c = zip(many, many)
c = sorted(many)
c = sorted(mixed)
c = sorted(words, key = same)
c = min(many)
c = all(words)
c = many == twin
c = -1 in many
c = "x" in words
c = set(many)
c = members - members
c = dict(table)
c = table.items()
c = table.keys()
c = table.values()
c = s + s
c = long + s
c = "x" * 1000000
c = text[5:20]
c = "y" in long
c = "foxy" in text
c = text.find("x", 500)
c = text.count("o")
c = text.replace("o", "0")
c = text.split(" ")
c = text.split()
c = text.upper()
c = text.strip()
c = text.startswith("the")
c = digits.isdigit()
c = ",".join(words)
c = "%d %s" % (a, s)
c = "{} {}".format(a, s)
c = str(a)
c = str(many)
c = repr(text)
c = int("123")
c = hash(text)
c = wide ^ a
c = wide * wide % wide
c = huge + huge
c = huge * huge
c = huge // wide
c = str(huge)
c = int(digits)`, "\n")

// timer runs a loop so many times, and returns how long that took and the work that was counted.
type timer func(turns int) (time.Duration, int64)

func timerOf(b *testing.B, run runner, body string) timer {
	source := "def spin(turns):" + loopData + "    mark()\n    for _ in range(turns):\n        " + body + "\n    mark()\n"
	file, err := Parse("loop.star", source)
	testgame.Must(b, err)
	var took time.Duration
	var work int64
	began := time.Now()
	mark := starlark.NewBuiltin("mark", func(host *starlark.Thread, _ *starlark.Builtin, _ starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		took, work = time.Since(began)-took, -Of(host).workLeft()-work
		return starlark.None, nil
	})
	globals, err := run(new(starlark.Thread), file, starlark.StringDict{"mark": mark})
	testgame.Must(b, err)
	return func(turns int) (time.Duration, int64) {
		took, work = 0, 0
		host := new(starlark.Thread)
		Attach(b.Context(), host, Usual())
		_, err := starlark.Call(host, globals["spin"], starlark.Tuple{starlark.MakeInt(turns)}, nil)
		testgame.Must(b, err)
		return took, work
	}
}

// BenchmarkEndlessLoop shows how well the costs fit each kind of loop. "library-s" is how long the
// library's own interpreter would need for the turns that the usual limit allows, and should be
// above 3. "stopped-s" is how long it takes until the loop is stopped. Both come from the best of
// several short runs, so that a busy machine sways them little.
func BenchmarkEndlessLoop(b *testing.B) {
	for _, body := range loops {
		b.Run(fmt.Sprintf("%.30s", body), func(b *testing.B) {
			own, library := timerOf(b, ours(Usual()), body), timerOf(b, theirs, body)
			_, work := own(10)
			turns := int(20_000_000/work) + 1
			ownBest, libraryBest := time.Hour, time.Hour
			for b.Loop() {
				took, _ := library(turns)
				libraryBest = min(libraryBest, took)
				took, work = own(turns)
				ownBest = min(ownBest, took)
			}
			runs := float64(Usual().Work) / float64(work)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(libraryBest.Seconds()*runs, "library-s")
			b.ReportMetric(ownBest.Seconds()*runs, "stopped-s")
			b.ReportMetric(float64(work)/float64(turns), "work/turn")
		})
	}
}
