package control

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/testgame"
)

func withMetrics(p *framework.Plugin) {
	p.Scoring.Metrics = []framework.Metric{{Key: "pace", Name: "Pace", Decimals: 1, Shown: true, Trend: true}, {Key: "waste", Name: "Waste", Shown: true, Kept: true}}
	p.Scoring.Measure = testgame.Measure
}

func TestClicksAreCountedAsTheCommunityDoes(t *testing.T) {
	const left, right = framework.LeftClick, framework.RightClick
	p := launch(t, with{screen: true, options: long(), change: func(p *framework.Plugin) {
		withMetrics(p)
		p.Verbs = []framework.Verb{{Name: "dig", Clicks: left}, {Name: "flag", Clicks: right}, {Name: "sweep", Clicks: left | framework.MiddleClick}}
	}})
	p.click(2, left)
	p.click(2, left)
	p.click(2, right)
	p.click(2, right, left) // The right button only begins a chord.
	p.click(2, left, right)
	p.click(3, right, left) // It flags first.
	p.say("dig 1 2", "undo", "redo")
	want := framework.Clicks{Left: 3, Right: 2, Double: 3, Effective: 2}
	p.open(p.save())
	if got := p.session.Effort().Clicks; got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	p.wait(2)
	p.dig(1)
	p.click(5, left)
	p.say("figures")
	if got := p.View().Caption; got != "Pace 0.5 · Waste 6" {
		t.Errorf("a loss shows %q", got)
	}
}

// winIn wins a game whose bomb is on square 1.
func (p *player) winIn(number, seconds int, name string) {
	p.pick(number)
	p.dig(2, 2)
	p.wait(seconds)
	p.dig(3, 4)
	p.fill(name)
}

func TestFiguresAreKeptSortedAndPlottedAndOldScoresGetTheirs(t *testing.T) {
	old := launch(t, with{screen: true, options: framework.Options{"start": "0"}})
	old.winIn(1, 2, "Old")
	old.quit()
	p := launch(t, with{dir: old.dir(), screen: true, change: withMetrics})
	p.say("load game " + testgame.WriteFile(t, t.TempDir(), "b.txt", "*..."))
	p.winIn(5, 1, "=New")
	p.winIn(9, 3, "Slow")
	p.say("scores")
	p.press("f")
	p.Sort(3)
	p.Sort(3)
	table, rows := p.View().Sheet.Table(), ""
	for i := range table.Len {
		rows += fmt.Sprint(table.Row(i).Cells)
	}
	if want := "[][1 Old 0:02.0 1.5 –][][2 Slow 0:03.0 1.0 1][1 =New 0:01.0 3.0 1]"; rows != want || table.Heading(3) != "Pace↑" {
		t.Errorf("got %s, want %s", rows, want)
	}
	p.say("statistics")
	if blocks := p.View().Sheet.Leaves[0].Blocks; fmt.Sprint(blocks[0].Figures[6], blocks[2].Series.Values) != "{Best Pace 1.5} [1.5]" {
		t.Errorf("the statistics are %+v", blocks)
	}
}

func TestScoresAndHistoryExportAsCSVAndReplaceNothingElse(t *testing.T) {
	p, home := launch(t, with{screen: true, change: withMetrics}), t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	p.winIn(1, 2, `=1+1,"a"`)
	p.pick(2)
	p.dig(2)
	p.say("export scores ~/s.csv", "export scores ~/s.csv", "export history ~/h.csv")
	for name, want := range map[string]string{
		"s.csv": "\ufeffRank,Name,Seconds,Score,Game,Date,Setting,Result,Standing,Moves,Pace,Waste\r\n" +
			`1,"'=1+1,""a""",2.000,3,1,2026-12-25 18:30:02,length=4,SOLVED,clean,,1.5,1` + "\r\n",
		"h.csv": "\ufeffDate,Setting,Game,Result,Seconds,Moves,Standing\r\n" +
			"2026-12-25 18:30:02,length=4,1,SOLVED,2.000,3,clean\r\n2026-12-25 18:30:02,length=4,2,FAILED,0.000,1,clean\r\n",
	} {
		if got, _ := os.ReadFile(filepath.Join(home, name)); string(got) != want || p.refused != nil {
			t.Errorf("%s is %q; refused %v", name, got, p.refused)
		}
	}
	testgame.WantError(t, p.try("export scores "+p.config.Book().Path()), "would be lost")
}

func TestARecordingPlaysAtItsOwnPaceIsReviewedAndEntersNothing(t *testing.T) {
	made := &framework.Recording{
		Board: "*..", Player: "Zed", Took: 9 * time.Second, Clicks: framework.Clicks{Left: 5, Effective: 2},
		Moves: []framework.TimedMove{{Move: testgame.Dig(2)}, {Move: testgame.Dig(3), At: 9 * time.Second}},
		Path:  []framework.Waypoint{{Col: 1.5}, {At: 3 * time.Second, Col: 2}, {At: 9 * time.Second, Col: 2.5}},
	}
	p := launch(t, with{screen: true, load: testgame.WriteFile(t, t.TempDir(), "a.rec", "\x00"), change: func(p *framework.Plugin) {
		withMetrics(p)
		p.ReadRecording = func(string, []byte) (*framework.Recording, error) { return made, nil }
	}})
	p.wait(5)
	v := p.View()
	if trail := v.Replay.Trail; p.board() != ".o." || v.Scene.Clock.Round(time.Second) != 4*time.Second || trail[len(trail)-1].Col != 2 || !strings.Contains(v.Title, "Zed") {
		t.Errorf("the view is %+v", v)
	}
	p.wait(5)
	p.want(".oo", 9)
	p.say("figures", "review")
	p.wantMessage("Solved in 0:09.0. There was no mistake. No move was a guess. Next comes move 1: dig at row 1, column 2.")
	if board, _ := os.ReadFile(p.export()); string(board) != "*..\n" || p.View().Caption != "Pace 0.2 · Waste 3" {
		t.Errorf("it exports %q, and shows %q", board, p.View().Caption)
	}
	saved := p.save()
	p.say("last move", "play from here")
	p.dig(3)
	testgame.WantError(t, p.try("save score Me"), "another program")
	p.open(saved)
	p.want(".oo", 9)
	if p.try("save score Me") == nil || len(p.scores())+len(p.statistics()) > 0 {
		t.Errorf("it has entered %v and %v", p.scores(), p.statistics())
	}
}
