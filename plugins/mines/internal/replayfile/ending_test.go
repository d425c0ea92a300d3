package replayfile

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/mouse"
)

// edited returns a file with the last occurrence of some bytes replaced.
func edited(t *testing.T, file, old, replacement []byte) []byte {
	t.Helper()
	at := bytes.LastIndex(file, old)
	if at < 0 {
		t.Fatalf("the file has no %q", old)
	}
	return slices.Concat(file[:at], replacement, file[at+len(old):])
}

// rawWith returns the test game with lines added to its header from line 6 on, and after its events.
func rawWith(header, events string) []byte {
	return join(strings.Replace(rawFile(""), "\n\n", "\n"+header+"\n", 1), events)
}

// rawEndedBy returns the test game with other text in place of its winning release.
func rawEndedBy(t *testing.T, header, text string) []byte {
	t.Helper()
	return edited(t, rawWith(header, ""), join("1.84 lr 1 1 (120 24) (l)"), join(text))
}

const rawOnAMine = "1.84 lr (56 8)\n"

var stepsOnAMine = []step{{mouse.LeftDown, 0, 56, 8}, {mouse.LeftUp, 0, 56, 8}}

func TestAFileThatStatesAnotherEndingIsRefusedWithBoth(t *testing.T) {
	all := editions()
	rmvEnd := func(code int) []byte {
		return edited(t, all["2.RMV"], join(rmvWon, wide{2340, 3}), join(code, wide{2340, 3}))
	}
	rmvPlace := fmt.Sprint("RMV, at byte ", bytes.LastIndex(all["2.RMV"], join(rmvWon, wide{2340, 3})))
	evfPlace := fmt.Sprint("EVF, at byte ", bytes.LastIndex(all["4.EVF"], join(evfEnd, wide{3, 2}, "sum")))
	lastRelease := join(mouse.LeftUp, wide{2340, 3})
	for _, c := range []struct {
		file                  []byte
		place, stated, played string
	}{
		{rmvEnd(rmvLost), rmvPlace, "lost", "won"},
		{rmvEnd(rmvAbandoned), rmvPlace, "unfinished", "won"},
		{edited(t, all["2.RMV"], lastRelease, join(mouse.Motion, wide{2340, 3})), rmvPlace, "won", "unfinished"},
		{evfFile(3, 0, stepsOnAMine), "EVF, at byte 1", "won", "lost"},
		{join(3, 0, all["3.EVF"][2:]), "EVF, at byte 1", "not won", "won"},
		{edited(t, all["4.EVF"], join(evfEnd, wide{3, 2}, "sum"), join(evfGameLost, 0, evfEnd, 0, 0)), evfPlace, "lost", "won"},
		{mvfFile('5', 1, testSteps[:5]), "MVF, at byte 88", "won", "unfinished"},
		{edited(t, all["0.97.MVF"], join(34, 0, 3, 0, 3), join(34, 0, 3, 0, 2)), "MVF, at byte 88", "not won", "won"},
		{rawWith("Status: Lost", ""), "line 6", "lost", "won"},
		{rawWith("Status: won", "1.84 boom"), "line 40", "lost", "won"},
		{rawWith("", "blast 4 1"), "line 40", "lost", "won"},
		{rawWith("", "1.84 nonstandard"), "line 40", "unfinished", "won"},
		{rawEndedBy(t, "Status: won", ""), "line 6", "won", "unfinished"},
		{rawEndedBy(t, "", "1.84 lost"), "line 38", "lost", "unfinished"},
		{rawEndedBy(t, "", rawOnAMine+"won"), "line 39", "won", "lost"},
	} {
		_, err := Read("game", c.file)
		wantRefusal(t, err, c.place+": ")
		wantRefusal(t, err, "it says that the game was "+c.stated+", but by GridGame's rules its clicks leave it "+c.played)
	}
}

func TestAFileThatStatesOurEndingIsRead(t *testing.T) {
	abandoned := edited(t, editions()["2.RMV"], join(mouse.LeftUp, wide{2340, 3}), join(mouse.Motion, wide{2340, 3}))
	for i, c := range []struct {
		file []byte
		want core.GameState
	}{
		{edited(t, abandoned, join(rmvWon, wide{2340, 3}), join(rmvAbandoned, wide{2340, 3})), core.PLAYING},
		{join(3, 0, evfFile(3, 0, stepsOnAMine)[2:]), core.FAILED},
		{join(3, 0, evfFile(3, 0, testSteps[:5])[2:]), core.PLAYING},
		{edited(t, editions()["4.EVF"], join(evfEnd, wide{3, 2}, "sum"), join(evfGameWon, 0, evfEnd, 0, 0)), core.SOLVED},
		{edited(t, mvfFile('5', 1, stepsOnAMine), join(34, 0, 3, 0, 3), join(34, 0, 3, 0, 0)), core.FAILED},
		{rawWith("Status: Won", "1.84 won"), core.SOLVED},
		{rawEndedBy(t, "Status: lost", rawOnAMine+"blast 4 1\n1.84 boom"), core.FAILED},
		{rawEndedBy(t, "", "1.84 nonstandard"), core.PLAYING},
	} {
		if r, err := Read("game", c.file); err != nil || r.State != c.want {
			t.Errorf("file %d gives %+v, %v, want %v", i, r, err, c.want)
		}
	}
}
