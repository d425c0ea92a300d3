package main

import (
	"cmp"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"
)

// BenchmarkGenerate takes turns with the generators of Debian's sgt-puzzles, and counts the CPU time of
// both whole programs. GRIDGAME names the program to measure, since a test binary is larger.
func BenchmarkGenerate(b *testing.B) {
	for _, c := range []struct {
		ours, peer, kind string
		count            int
	}{
		{"Sudoku --level hard", "solo", "3x3da", 100},
		{"Sudoku --level expert", "solo", "3x3de", 100},
		{"LightUp --board-size 10 --level hard", "lightup", "10x10b20s2d2", 200},
		{"Calcudoku --board-size 6 --level hard", "keen", "6dh", 2000},
		{"Towers --board-size 5 --level hard", "towers", "5dh", 2000},
		{"Loop --board-size 7 --level hard", "loopy", "7x7t0dh", 500},
	} {
		b.Run(c.peer+"/"+c.kind, func(b *testing.B) {
			peer := "/usr/games/sgt-" + c.peer
			if _, err := os.Stat(peer); err != nil {
				b.Skipf("%s is absent; make bench installs it", peer)
			}
			var ours, theirs time.Duration
			dealt, count := 0, strconv.Itoa(c.count)
			for b.Loop() {
				first := strconv.Itoa(dealt + 1)
				args := append(strings.Fields(c.ours), "generate", "--json", "--count", count, "--game", first, "--dir", b.TempDir())
				ours += cpuTimeOf(b, cmp.Or(os.Getenv("GRIDGAME"), "gridgame"), args...)
				theirs += cpuTimeOf(b, peer, "--generate", count, c.kind+"#"+first)
				dealt += c.count
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(ours.Seconds()*1000/float64(dealt), "our-ms")
			b.ReportMetric(theirs.Seconds()*1000/float64(dealt), "Tatham-ms")
			b.ReportMetric(float64(ours)/float64(theirs), "ratio")
		})
	}
}

func cpuTimeOf(b *testing.B, program string, args ...string) time.Duration {
	run := command(b, program, args...)
	if err := run.Run(); err != nil {
		b.Fatal(program, args, err)
	}
	return run.ProcessState.UserTime() + run.ProcessState.SystemTime()
}
