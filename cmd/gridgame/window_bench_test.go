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
// display, with the probe in ../shared. They take turns, so that a slow spell of the
// machine falls on all alike, and every figure is the median of five rounds.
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

	games := []struct {
		name    string
		command []string
		figures map[string][]float64
	}{
		{"gnome-mines", []string{peer, "--big"}, map[string][]float64{}},
		{"30x16", []string{program, "Mines", "--board-size", "expert"}, map[string][]float64{}},
		{"1000x1000", []string{program, "Mines", "--board-size", "1000"}, map[string][]float64{}},
	}
	for range rounds {
		for _, game := range games {
			out := newDesktop(b, cache).output("dbus-run-session", append([]string{"--", probe}, game.command...)...)
			var round map[string]float64
			// The session bus has things to say too.
			if err := json.NewDecoder(strings.NewReader(out[strings.LastIndex(out, `{"start_ms"`):])).Decode(&round); err != nil {
				b.Fatal(err)
			}
			for name, value := range round {
				game.figures[name] = append(game.figures[name], value)
			}
		}
	}
	median := func(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
	for _, game := range games {
		b.Run(game.name, func(b *testing.B) {
			b.ReportMetric(0, "ns/op")
			for name, values := range game.figures {
				b.ReportMetric(median(values), name)
			}
			b.ReportMetric(median(game.figures["median_ms"])/median(games[0].figures["median_ms"]), "of-gnome")
		})
	}
}
