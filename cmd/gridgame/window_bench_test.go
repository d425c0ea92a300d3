//go:build cgo && linux

package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strconv"
	"testing"
)

// BenchmarkWindow measures the real window beside GNOME Mines, and beside the floor, which is a bare
// Fyne window of the same size. Each gets a fresh display at the same scale. They take turns, so that
// a slow spell of the machine falls on all alike, and every figure is the median of eleven rounds.
// GRIDGAME names the program to measure, since a test binary is larger, and FLOOR names the floor.
func BenchmarkWindow(b *testing.B) {
	const peer = "/usr/games/gnome-mines"
	if _, err := os.Stat(peer); err != nil {
		b.Skipf("%s is absent; make bench installs it", peer)
	}
	program, floor := cmp.Or(os.Getenv("GRIDGAME"), "gridgame"), os.Getenv("FLOOR")
	if floor == "" {
		b.Skip("FLOOR is not set; make bench builds the floor and sets it")
	}
	d := newDesktop(b)
	size := openMines(d).window().Size()
	d.stop()
	for _, scale := range []int{1, 2} {
		b.Run(fmt.Sprint("scale=", scale), func(b *testing.B) {
			compare(b, scale, []contender{
				{name: "gnome-mines", command: []string{peer, "--big"}},
				{name: "floor", command: []string{floor, fmt.Sprint(size.X, "x", size.Y)}},
				{name: "30x16", command: []string{program, "Mines", "--board-size", "expert"}},
				{name: "hexagons", command: []string{program, "Mines", "--board-size", "expert", "--grid", "hex"}},
				{name: "1000x1000", command: []string{program, "Mines", "--board-size", "1000"}},
			})
		})
	}
}

type contender struct {
	name    string
	command []string
	rounds  []map[string]float64
}

func (c contender) median(unit string) float64 {
	var values []float64
	for _, round := range c.rounds {
		values = append(values, round[unit])
	}
	slices.Sort(values)
	return values[len(values)/2]
}

// compare reports each contender's figures, and its click's beside those of the first two.
func compare(b *testing.B, scale int, contenders []contender) {
	const rounds = 11
	// The graphics driver's and the fonts' caches last between a player's launches.
	env := []string{"XDG_CACHE_HOME=" + b.TempDir(), "FYNE_SCALE=" + strconv.Itoa(scale), "GDK_SCALE=" + strconv.Itoa(scale)}
	for range rounds {
		for i, c := range contenders {
			d := newDesktop(b, env...)
			d.startBus()
			contenders[i].rounds = append(contenders[i].rounds, newProbe(d).measure(scale, c.command...))
			d.stop()
		}
	}
	for _, c := range contenders {
		b.Run(c.name, func(b *testing.B) {
			b.ReportMetric(0, "ns/op")
			for unit := range c.rounds[0] {
				b.ReportMetric(c.median(unit), unit)
			}
			b.ReportMetric(c.median("click-ms")/contenders[0].median("click-ms"), "of-gnome")
			b.ReportMetric(c.median("click-ms")/contenders[1].median("click-ms"), "of-floor")
		})
	}
}

// startBus gives the desktop a session bus, as a player's has.
func (d *desktop) startBus() {
	bus := d.command("dbus-daemon", "--session", "--nofork", "--print-address")
	d.env = append(d.env, "DBUS_SESSION_BUS_ADDRESS="+d.startServer(bus))
}
