package framework

import (
	"testing"

	"example.com/gridgame/framework/internal/play/progress"
)

func TestProgressReachesOnlyTheMeterOfItsContext(t *testing.T) {
	var meter progress.Meter
	Progress(progress.With(t.Context(), &meter), 0.25)
	Progress(t.Context(), 0.5)
	if meter.Done() != 0.25 {
		t.Errorf("the meter reads %v, want 0.25", meter.Done())
	}
}
