package replayfile

import (
	"strings"
	"testing"

	"example.com/gridgame/plugins/mines/internal/core"
)

// superClickGame is won only if a left click on an open square chords.
const superClickGame = `RawVF_Version: Rev5
Width: 4
Height: 4
Mines: 2
Marks: Off
SuperClick: On
Status: won
Time: 2.00
Board:
0*00
0000
0000
000*
Events:
0.00 lc 1 4 (8 56)
0.00 lr 1 4 (8 56)
0.50 rc 2 1 (24 8)
0.55 rr 2 1 (24 8)
0.90 lc 1 2 (8 24)
1.00 lr 1 2 (8 24)
1.40 lc 3 2 (40 24)
1.50 lr 3 2 (40 24)
`

func TestAGameWonWithSuperClickNeverReadsAsUnfinished(t *testing.T) {
	_, err := Read("game", join(superClickGame))
	wantRefusal(t, err, "line 6: this RAWVF game was played under other rules, with SuperClick")
	_, err = Read("game", join(strings.Replace(superClickGame, "SuperClick: On", "Unheard: On", 1)))
	wantRefusal(t, err, "line 7: cannot read it as RAWVF: it says that the game was won")
}

func TestEachRuleOptionIsRefusedByNameUnlessItIsOff(t *testing.T) {
	for name, on := range map[string]string{
		"Lives": "3", "Autoflag": "on", "Lawnmower": "On", "ElmarTechnique": "ON", "NonoMouse": "1", "SuperClick": "on", "SuperFlag": "on",
	} {
		_, err := Read("game", rawWith("Mode: cheat\n"+strings.ToLower(name)+": "+on, ""))
		wantRefusal(t, err, "line 7: this RAWVF game was played under other rules, with "+name)
		for _, off := range []string{"Off", "0", ""} {
			if r, err := Read("game", rawWith(name+": "+off, "")); err != nil || r.State != core.SOLVED {
				t.Errorf("%s: %s gives %+v, %v", name, off, r, err)
			}
		}
	}
	_, err := Read("game", rawWith("Mode: Cheat", ""))
	wantRefusal(t, err, "line 6: this RAWVF game was played under other rules, in mode cheat")
}

func TestOneLifeIsReadUnlessPlayGoesOnPastAMine(t *testing.T) {
	if r, err := Read("game", rawEndedBy(t, "Lives: 1", rawOnAMine)); err != nil || r.State != core.FAILED {
		t.Errorf("got %+v, %v", r, err)
	}
	_, err := Read("game", rawEndedBy(t, "Lives: 1", rawOnAMine+"2.00 lc (120 24)"))
	wantRefusal(t, err, "played under other rules")
}

func TestASecondBoardIsRefused(t *testing.T) {
	_, err := Read("game", rawWith("", "Board:\n000*000*\n"))
	wantRefusal(t, err, "line 40: cannot read it as RAWVF: a second board begins here")
}
