package move

import (
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/testgame"
)

func TestSquaresCountFromOne(t *testing.T) {
	at, err := ParsePoint(" 3, 4 ")
	if got := Format(framework.Move{Verb: "dig", At: at}); at != (framework.Point{Row: 2, Col: 3}) || got != "dig 3 4" || err != nil {
		t.Errorf("got %v, %q, %v", at, got, err)
	}
	for _, bad := range []string{"", "3", "3 4 5", "a b", "3 99999999999"} {
		_, err := ParsePoint(bad)
		testgame.WantError(t, err, "is no square")
	}
}
