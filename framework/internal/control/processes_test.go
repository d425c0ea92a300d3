//go:build unix

package control

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/testgame"
)

// These tests run the test program again, as real processes on one folder.
const (
	childDir   = "GRIDGAME_TEST_DIR"
	childGames = "GRIDGAME_TEST_GAMES"
)

func child(t *testing.T, dir string, env ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env = slices.Concat(os.Environ(), env, []string{childDir + "=" + dir})
	return cmd
}

// writeEverything is a child's work: it wins games and writes every kind of file.
// It prints a line when it begins, and one for each score that is confirmed.
func writeEverything(t *testing.T, dir string) {
	games, err := strconv.Atoi(os.Getenv(childGames))
	testgame.Must(t, err)
	p := launch(t, with{dir: dir, person: true})
	fmt.Println("ready")
	for game := range games {
		testgame.Must(t, p.choose(framework.Options{"length": strconv.Itoa(3 + game%2), "paint": "b"}))
		p.pick(1)
		p.dig(2)
		p.recorder.Disk.Flush() // This hurries the autosave, so that a kill can fall in it.
		testgame.Must(t, p.try("save game "+filepath.Join(dir, "game.txt")))
		p.win()
		name := fmt.Sprint(record.NewID(), " é")
		p.saveScore(name)
		fmt.Println("saved", name)
	}
	// On a busy machine a writer may have to try again, which it says.
	waited := func(notice string) bool { return strings.HasSuffix(notice, "another copy of the program is using it") }
	p.recorder.Disk.Flush()
	for slices.ContainsFunc(p.recorder.Disk.Outages(), func(err error) bool { return waited(err.Error()) }) {
		p.recorder.Disk.Flush()
	}
	if notices := slices.DeleteFunc(p.logged, waited); len(notices) > 0 {
		t.Error(notices)
	}
}

// writer runs a child, kills it after a time if that is not 0, and returns the
// names that it confirmed.
func writer(t *testing.T, dir string, games int, lifetime time.Duration) (confirmed []string) {
	cmd := child(t, dir, fmt.Sprint(childGames, "=", games))
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Error(err)
		return nil
	}
	var said []string
	for lines := bufio.NewScanner(out); lines.Scan(); said = append(said, lines.Text()) {
		if name, saved := strings.CutPrefix(lines.Text(), "saved "); saved {
			confirmed = append(confirmed, name)
		} else if lines.Text() == "ready" && lifetime > 0 {
			time.AfterFunc(lifetime, func() { _ = cmd.Process.Kill() })
		}
	}
	if err := cmd.Wait(); err != nil && (lifetime == 0 || cmd.ProcessState.Exited()) {
		t.Errorf("%v: %q", err, said)
	}
	return confirmed
}

// together runs so many lanes of writers at once, and gathers what they confirm.
func together(lanes int, lane func(n int) []string) []string {
	confirmed := make([][]string, lanes)
	var all sync.WaitGroup
	for n := range lanes {
		all.Go(func() { confirmed[n] = lane(n) })
	}
	all.Wait()
	return slices.Concat(confirmed...)
}

// wantWhole checks every file of a folder. Each kill may have fallen between a win
// and its confirmation.
func wantWhole(t *testing.T, dir string, confirmed []string, kills int) {
	p := launch(t, with{dir: dir, load: filepath.Join(dir, "game.txt")})
	saved, times := p.scores(), map[string]int{}
	games, _ := filepath.Glob(filepath.Join(dir, "Unfinished", "*.txt"))
	for _, score := range saved {
		times[score.Name]++
		games = append(games, p.config.Book().ReplayPath(score))
	}
	for _, name := range confirmed {
		if times[name] != 1 {
			t.Errorf("%s is saved %d times", name, times[name])
		}
	}
	for _, path := range games {
		r, err := record.Load(path)
		testgame.Must(t, err)
		_, err = gamefile.Replay(t.Context(), p.config.Plugin, p.config.Catalog, r, p.Notice)
		testgame.Must(t, err)
	}
	won := 0
	for _, statistics := range p.statistics() {
		won += statistics.Won
	}
	t.Logf("%d scores confirmed, %d saved, %d games won", len(confirmed), len(saved), won)
	if len(times) != len(saved) || won < len(saved) || won > len(confirmed)+kills {
		t.Error("the counts do not agree")
	}
	choices, problems := p.config.Catalog.Remembered(p.config.Folder)
	if notices := p.logged; choices["paint"] != "b" || problems != nil || notices != nil || p.refused != nil {
		t.Errorf("got %v, %v, %v, %v", choices, problems, notices, p.refused)
	}
}

func TestTwoHundredKillsLoseNothing(t *testing.T) {
	if dir := os.Getenv(childDir); dir != "" {
		writeEverything(t, dir)
		return
	}
	const lanes, killsEach, endless = 2, 100, 1_000_000
	dir := t.TempDir()
	// The kills are spread over the time that a few games take on this disk.
	const timed = 5
	began := time.Now()
	first := writer(t, dir, timed, 0)
	span := time.Since(began) / 2
	confirmed := together(lanes, func(n int) (confirmed []string) {
		dice := rand.New(rand.NewPCG(6, uint64(n)))
		for range killsEach {
			confirmed = append(confirmed, writer(t, dir, endless, 1+time.Duration(dice.Int64N(int64(span))))...)
		}
		return confirmed
	})
	wantWhole(t, dir, slices.Concat(first, confirmed, writer(t, dir, 1, 0)), lanes*killsEach)
	if litter, _ := filepath.Glob(filepath.Join(dir, ".HighScores.txt[0-9]*")); litter != nil {
		t.Errorf("left %v", litter)
	}
}

func TestTwentyWritersAtOnceLoseNothing(t *testing.T) {
	if dir := os.Getenv(childDir); dir != "" {
		writeEverything(t, dir)
		return
	}
	const writers, games = 20, 10
	dir := t.TempDir()
	confirmed := together(writers, func(int) []string { return writer(t, dir, games, 0) })
	if len(confirmed) != writers*games {
		t.Errorf("%d scores are confirmed", len(confirmed))
	}
	wantWhole(t, dir, confirmed, 0)
}
