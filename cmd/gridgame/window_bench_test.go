//go:build cgo && linux

package main

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// BenchmarkWindow measures the real window beside GNOME Mines, each on a fresh
// display, with the probe in ../shared. Every figure is the median of five rounds.
// GRIDGAME names the program to measure, since a test binary is larger.
func BenchmarkWindow(b *testing.B) {
	const rounds, peer = 5, "/usr/games/gnome-mines"
	source, _ := filepath.Abs("../../../shared/click-latency.c")
	for _, needed := range []string{source, peer} {
		if _, err := os.Stat(needed); err != nil {
			b.Skipf("%s is absent", needed)
		}
	}
	probe := filepath.Join(b.TempDir(), "click-latency")
	newDesktop(b).output("cc", "-O2", "-o", probe, source, "-lX11", "-lXtst", "-lXdamage")
	program := cmp.Or(os.Getenv("GRIDGAME"), "gridgame")
	// The graphics driver's and the fonts' caches last between a player's launches.
	cache := "XDG_CACHE_HOME=" + b.TempDir()

	var peerMedian float64
	for _, game := range []struct {
		name    string
		command []string
	}{
		{"gnome-mines", []string{peer, "--big"}},
		{"30x16", []string{program, "Mines", "--board-size", "expert"}},
		{"1000x1000", []string{program, "Mines", "--board-size", "1000"}},
	} {
		b.Run(game.name, func(b *testing.B) {
			figures := map[string][]float64{}
			for range rounds {
				out := newDesktop(b, cache).output("dbus-run-session", append([]string{"--", probe}, game.command...)...)
				var round map[string]float64
				// The session bus has things to say too.
				if err := json.NewDecoder(strings.NewReader(out[strings.LastIndex(out, `{"start_ms"`):])).Decode(&round); err != nil {
					b.Fatal(err)
				}
				for name, value := range round {
					figures[name] = append(figures[name], value)
				}
			}
			b.ReportMetric(0, "ns/op")
			for name, values := range figures {
				slices.Sort(values)
				b.ReportMetric(values[rounds/2], name)
			}
			if median := figures["median_ms"][rounds/2]; game.command[0] == peer {
				peerMedian = median
			} else if peerMedian > 0 {
				b.ReportMetric(median/peerMedian, "of-gnome")
			}
		})
	}
}
