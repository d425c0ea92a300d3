package mines

import (
	"fmt"
	"testing"
)

func TestCheckAcceptsThePromisedDensitiesWithoutGuessing(t *testing.T) {
	sizes := []string{"30x16/170", "16x16/90", "1000x1000/280000", "4x4/6"}
	for cols := 4; cols <= 100; cols++ {
		for rows := 4; rows <= 100; rows++ {
			sizes = append(sizes, fmt.Sprintf("%dx%d", cols, rows))
		}
	}
	for _, size := range sizes {
		if err := check(optionsOf(optionSize, size, optionDifficulty, "7", optionGuessing, "0")); err != nil {
			t.Errorf("%s: %v", size, err)
		}
	}
}

func TestCheckRefusesADensityThatNeedsGuessing(t *testing.T) {
	const want = "174 mines are too many for a 30x16 board without guessing: want at most 173, " +
		"or guessing allowed (the limit is 36% mines with sides up to 100, and 28% beyond)"
	if err := check(optionsOf(optionSize, "30x16/174", optionGuessing, "0")); err == nil || err.Error() != want {
		t.Errorf("got error %v\nwant      %s", err, want)
	}
	if err := check(optionsOf(optionSize, "101x100", optionDifficulty, "6", optionGuessing, "0")); err == nil {
		t.Error("32% mines on a long board were accepted")
	}
	if err := check(optionsOf(optionSize, "30x16/174", optionGuessing, "1")); err != nil {
		t.Errorf("with guessing allowed: %v", err)
	}
}

func FuzzCanonicalSize(f *testing.F) {
	for _, seed := range []string{"8", "30 × 16 / 99", "4x4/8", "1000X1000/1", "x/", "-5x9", "99999999999999999999x4"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		canonical, err := canonicalSize(typed)
		if err != nil {
			return
		}
		if again, err := canonicalSize(canonical); again != canonical {
			t.Errorf("%q gives %q, which gives %q (%v)", typed, canonical, again, err)
		}
	})
}
