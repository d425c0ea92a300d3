package collapse

import (
	"strings"
	"testing"

	"example.com/gridgame/framework"
)

func TestCanonicalSize(t *testing.T) {
	for typed, want := range map[string]string{
		"10":       "10x10",
		"30 × 4":   "30x4",
		"3":        "want sides from 4 to 30",
		"10x31":    "want sides from 4 to 30",
		"10x10/12": "want a side such as 10, or a size such as 20x12",
	} {
		got, err := canonicalSize(typed)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", typed, got, want)
		}
	}
}

func TestDealNamesABadOption(t *testing.T) {
	for want, o := range map[string]framework.Options{
		`board-size "2"`: {optionSize: "2", optionColors: "3"},
		`colors "8"`:     {optionSize: "10", optionColors: "8"},
		`colors ""`:      {optionSize: "10"},
	} {
		if _, err := deal(t.Context(), framework.Setup{Number: 1, Options: o}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%v gives %v, want %s", o, err, want)
		}
	}
}

func FuzzCanonicalSize(f *testing.F) {
	for _, seed := range []string{"10", "4x30", "31", "x", "+7 X 07", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		size, err := canonicalSize(typed)
		if err != nil {
			return
		}
		if again, err := canonicalSize(size); err != nil || again != size {
			t.Errorf("%q gives %q, which gives %q, %v", typed, size, again, err)
		}
	})
}
