//go:build unix

package mines

import (
	"context"
	"fmt"
	"os/exec"
	"strconv"
	"syscall"
	"testing"
	"time"

	"example.com/gridgame/framework"
)

// BenchmarkDealWithoutGuessing reports the CPU time a board, beside that of
// Simon Tatham's Mines where that is installed.
func BenchmarkDealWithoutGuessing(b *testing.B) {
	for _, s := range []struct {
		cols, rows, mines, peerBoards int
		logic                         string
	}{
		{9, 9, 10, 2000, "any"}, {16, 16, 40, 500, "any"}, {30, 16, 99, 200, "any"}, {30, 16, 170, 30, "any"}, {100, 100, 2000, 10, "any"},
		{30, 16, 99, 200, "basic"}, {30, 16, 99, 200, "patterns"}, {30, 16, 99, 200, "deep"},
	} {
		name := fmt.Sprintf("%dx%dn%d", s.cols, s.rows, s.mines)
		b.Run(name+" "+s.logic, func(b *testing.B) {
			setup := framework.Setup{Options: framework.Options{
				optionSize: fmt.Sprintf("%dx%d/%d", s.cols, s.rows, s.mines), optionGuessing: "0", optionLogic: s.logic,
			}}
			before := cpuTimeUsed(b)
			for b.Loop() {
				setup.Number++
				if _, err := deal(b.Context(), setup); err != nil {
					b.Fatal(err)
				}
			}
			own := (cpuTimeUsed(b) - before).Seconds() / float64(b.N)
			b.ReportMetric(1000*own, "cpu-ms/board")
			if took, installed := peerCPUTime(b, name, s.peerBoards); installed {
				peer := took.Seconds() / float64(s.peerBoards)
				b.ReportMetric(1000*peer, "peer-cpu-ms/board")
				b.ReportMetric(peer/own, "times-faster")
			}
		})
	}
}

// cpuTimeUsed counts every thread, so the garbage collector's too.
func cpuTimeUsed(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// peerCPUTime returns what the peer takes to generate boards, less what it
// takes to start.
func peerCPUTime(b *testing.B, size string, boards int) (took time.Duration, installed bool) {
	path, err := exec.LookPath("sgt-mines")
	if err != nil {
		// Debian keeps games off some users' PATH.
		path, err = exec.LookPath("/usr/games/sgt-mines")
		if err != nil {
			b.Log("no peer to compare with: install sgt-puzzles")
			return 0, false
		}
	}
	run := func(boards int, size string) time.Duration {
		ctx, cancel := context.WithTimeout(b.Context(), 10*time.Minute)
		defer cancel()
		peer := exec.CommandContext(ctx, path, "--generate", strconv.Itoa(boards), size)
		if err := peer.Run(); err != nil {
			b.Fatalf("%v: %v", peer, err)
		}
		return peer.ProcessState.UserTime() + peer.ProcessState.SystemTime()
	}
	return run(boards, size) - run(1, "9x9n10"), true
}
