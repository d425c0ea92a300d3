package guard

import (
	"errors"
	"io"
	"testing"

	"example.com/gridgame/framework/internal/testgame"
)

func TestAPanicBecomesAnErrorThatSaysWhere(t *testing.T) {
	var none []int
	_, err := Get(func() (int, error) { return none[len(t.Name())], nil })
	testgame.WantError(t, err, "the game has a bug: runtime error: index out of range", "(guard_test.go:")
	testgame.WantError(t, Do(func() { panic("oops") }), "oops (guard_test.go:")
}

func TestAnErrorPassesThrough(t *testing.T) {
	if err := Call(func() error { return io.EOF }); !errors.Is(err, io.EOF) {
		t.Errorf("got %v", err)
	}
}
