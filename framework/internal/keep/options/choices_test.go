package options

import (
	"errors"
	"strings"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/testgame"
)

func wantRemembered(t *testing.T, c Catalog, folder resources.Folder, want string, problems ...string) {
	t.Helper()
	got, errs := c.Remembered(folder)
	if values := got["length"] + " " + got["start"] + " " + got["paint"]; values != want || len(errs) != len(problems) {
		t.Fatalf("got %s, %v, want %s", values, errs, want)
	}
	for i, problem := range problems {
		testgame.WantError(t, errs[i], problem)
	}
}

func TestTheSampleOfChoices(t *testing.T) {
	sample := strings.ReplaceAll(testgame.ReadFile(t, "testdata/choices1.txt"), "\r\n", "\n")
	c, folder, _ := load(t, "")
	testgame.Must(t, c.Remember(t.Context(), folder, framework.Options{"length": "12"}))
	testgame.Must(t, c.Remember(t.Context(), folder, framework.Options{"length": "7", "paint": "b"}))
	if got := testgame.ReadFile(t, folder.Path(choicesFile)); got != sample {
		t.Errorf("wrote\n%s", got)
	}
	for _, saved := range testgame.Resaved(sample) {
		testgame.WriteFile(t, string(folder), choicesFile, saved)
		wantRemembered(t, c, folder, "7 0 b")
		testgame.Must(t, c.Remember(t.Context(), folder, framework.Options{"start": "1"}))
		wantRemembered(t, c, folder, "7 1 b")
	}
}

func TestAChoiceFollowsAnEditOfItsKey(t *testing.T) {
	c, folder, _ := load(t, "[Length]\n\"No. #1\" = 5\n")
	testgame.Must(t, c.Remember(t.Context(), folder, framework.Options{"length": "5"}))
	edited, _, _ := load(t, "[Length]\na = 3\n\"No. #1\" = 6\n")
	wantRemembered(t, edited, folder, "6 0 r")
}

func TestOneBadChoiceDoesNotTakeTheOthers(t *testing.T) {
	c, folder, _ := load(t, "")
	testgame.WriteFile(t, string(folder), choicesFile, "length = vast\ngone = 1\npaint = blue\n")
	wantRemembered(t, c, folder, "4 0 b", `Choices.txt, line 1: length = "vast"`)
	testgame.WriteFile(t, string(folder), choicesFile, "length = 2\nstart = anywhere\npaint = blue\n")
	wantRemembered(t, c, folder, "2 0 b", "a free start needs")
}

func TestNewerChoicesAreLeftAlone(t *testing.T) {
	const newer = "# GridGame choices, format 2\nlength = 7\n"
	c, folder, _ := load(t, "")
	path := testgame.WriteFile(t, string(folder), choicesFile, newer)
	wantRemembered(t, c, folder, "4 0 r", "a newer GridGame")
	if err := c.Remember(t.Context(), folder, framework.Options{"length": "5"}); !errors.Is(err, store.ErrNewer) || testgame.ReadFile(t, path) != newer {
		t.Errorf("got %v", err)
	}
}

func TestChoicesInAnotherEncodingAreLeftAlone(t *testing.T) {
	const file = "length = 7\n# Zo\xeb\n"
	c, folder, _ := load(t, "")
	path := testgame.WriteFile(t, string(folder), choicesFile, file)
	testgame.WantError(t, c.Remember(t.Context(), folder, framework.Options{"length": "5"}), "Choices.txt, line 2", "save it as UTF-8")
	if got := testgame.ReadFile(t, path); got != file {
		t.Errorf("the file became %q", got)
	}
}
