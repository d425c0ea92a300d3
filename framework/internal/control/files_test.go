package control

import (
	"errors"
	"strings"
	"testing"

	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/testgame"
)

func TestABoardGoesOutAndComesBackToRankOnItsOwn(t *testing.T) {
	p := launch(t, with{load: launch(t, with{number: 3}).export()})
	p.wantTitle("Dig – loaded board")
	p.dig(1, 2, 4)
	p.saveScore("Ann")
	if score := p.scores()[0]; !strings.HasPrefix(p.config.Catalog.Title(messages.Language{}, score.Setting), "Loaded board") || score.Number != 0 {
		t.Errorf("got %+v", score)
	}
	launch(t, with{load: p.save()}).want("oo.o", 0)
}

func TestSavingReplacesOnlyItsOwnKindOfFile(t *testing.T) {
	p := launch(t, with{})
	game, board := p.save(), p.export()
	letter := testgame.WriteFile(t, t.TempDir(), "letter.txt", "Dear Ann")
	newer := testgame.WriteFile(t, t.TempDir(), "newer.txt", "# GridGame saved game, format 4\n")
	testgame.Must(t, errors.Join(p.try("save game "+game), p.try("export board "+board)))
	for _, c := range []struct {
		write, path, reason string
	}{
		{"save game ", letter, "would be lost"}, {"save game ", board, "would be lost"}, {"save game ", newer, "a newer GridGame"},
		{"export board ", letter, "would be lost"}, {"export board ", game, "would be lost"},
	} {
		before := testgame.ReadFile(t, c.path)
		testgame.WantError(t, p.try(c.write+c.path), c.path, c.reason)
		if testgame.ReadFile(t, c.path) != before {
			t.Errorf("%s changed", c.path)
		}
	}
}

func TestABadFileIsNamedAndTheGameGoesOn(t *testing.T) {
	p := launch(t, with{})
	p.dig(2)
	good := testgame.ReadFile(t, p.save())
	for _, c := range [][3]string{
		{"game: Dig", "game: Chess\x1b", `it is a game of Chess\x1b: want one of Dig`},
		{"number: 1", "number: 21", "want one from 1 to 20"},
		{"length: 4", "length: 1", `option length is "1"`},
		{"dig 1 2", "dig 1 9", "off the board"},
		{good, "Dear Ann", "line 1: want dots and one star"},
		{good, strings.Repeat(".", gamefile.MaxBoard+1), "at most 16 MB"},
	} {
		p.open(testgame.WriteFile(t, t.TempDir(), "bad.txt", strings.Replace(good, c[0], c[1], 1)))
		p.wantRefusal("bad.txt", c[2])
	}
	p.wait(1)
	p.want(".o..", 1)
}

func TestAGameWithoutBoardFiles(t *testing.T) {
	board := launch(t, with{}).export()
	p := launch(t, with{Config: testgame.Config{NoBoards: true}})
	testgame.WantError(t, p.try("export board "+board), "no board files")
	p.open(board)
	p.wantRefusal("it is not a saved game")
	p.open(launch(t, with{load: board}).save())
	p.wantRefusal("no board files")
}
