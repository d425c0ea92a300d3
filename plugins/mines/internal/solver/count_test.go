package solver

import (
	"strings"
	"testing"
)

func TestOneBorderAcrossTheLargestBoard(t *testing.T) {
	// One part, with far more layouts than a float64 can count.
	closed := strings.Repeat("..", 500)
	p := position(1500, closed, closed, strings.Repeat(".3", 500), closed, closed)
	wantConsistent(t, p, analysis(t, p))
}
