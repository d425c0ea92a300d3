package options

import (
	"maps"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/testgame"
)

func TestResolveTakesAKeyOrAValue(t *testing.T) {
	c, _, _ := load(t, "[Length]\nshort = 3\n")
	for _, want := range [][3]string{{"length", " SHORT ", "3"}, {"length", "long", "12"}, {"Length", "07", "7"}, {"paint", "B", "b"}} {
		o, _ := c.Find(want[0])
		if got, err := o.Resolve(want[1]); got != want[2] || err != nil {
			t.Errorf("%q: got %q, %v", want, got, err)
		}
	}
	_, err := c.Options[0].Resolve("1")
	testgame.WantError(t, err, "want a number from 2 to 1000, or one of short, long")
	_, err = c.Options[2].Resolve("green")
	testgame.WantError(t, err, "want one of red, blue")
}

func TestLabelNeverUsesAKeyThatNowMeansSomethingElse(t *testing.T) {
	c, _, _ := load(t, "[Length]\nshort = 3\n")
	for value, want := range map[string]string{"3": "short (3)", "4": "4", "12": "long (12)", "30x16/99": "30×16/99"} {
		if got := c.Options[0].Label(messages.Language{}, value); got != want {
			t.Errorf("%s: got %s", value, got)
		}
	}
}

func TestCompleteIgnoresThePlayersFile(t *testing.T) {
	c, _, _ := load(t, "[Start]\nanywhere = 1\n")
	got, err := c.Complete(framework.Options{"length": "07"})
	if want := (framework.Options{"length": "7", "start": "0", "paint": "r"}); !maps.Equal(got, want) || err != nil {
		t.Errorf("got %v, %v", got, err)
	}
	_, err = c.Complete(framework.Options{"length": "0"})
	testgame.WantError(t, err, `option length is "0"`)
	_, err = c.Complete(framework.Options{"length": "2", "start": "1"})
	testgame.WantError(t, err, "a free start needs")
}
