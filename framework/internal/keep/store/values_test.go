package store

import (
	"testing"
	"time"

	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/testgame"
)

func TestSeconds(t *testing.T) {
	for _, d := range []time.Duration{0, time.Millisecond, 1005 * time.Millisecond, 999*time.Hour + 999*time.Millisecond} {
		if got, err := ParseSeconds(Seconds(d)); got != d || err != nil {
			t.Errorf("%v comes back as %v, %v", d, got, err)
		}
	}
	for _, bad := range []string{"", "-1", "NaN", "Inf", "1e300", "1,2,3", "1:07"} {
		_, err := ParseSeconds(bad)
		testgame.WantError(t, err, "want seconds")
	}
}

func TestParseCount(t *testing.T) {
	if n, err := ParseCount(messages.New("stored.game-number"), "42"); n != 42 || err != nil {
		t.Errorf("got %d, %v", n, err)
	}
	_, err := ParseCount(messages.New("stored.game-number"), "-1")
	testgame.WantError(t, err, `the game number is "-1"`)
}

func TestParseDate(t *testing.T) {
	want := time.Date(2026, 12, 25, 18, 30, 0, 0, time.UTC)
	for _, typed := range []string{"2026-12-25T18:30:00Z", "2026-12-25t19:30:00+01:00", "2026-12-25T18:30:00+0000", "2026-12-25 18:30:00", "2026-12-25 18:30"} {
		if got, err := ParseDate(typed); !got.Equal(want) || err != nil {
			t.Errorf("%s: got %v, %v", typed, got, err)
		}
	}
	_, err := ParseDate("01/02/2026")
	testgame.WantError(t, err, "want one such as")
}
