package progress

import (
	"math"
	"testing"
)

func TestAMeterStaysFromZeroToOne(t *testing.T) {
	var m Meter
	ctx := With(t.Context(), &m)
	for _, step := range [][2]float64{{0.25, 0.25}, {math.NaN(), 0.25}, {7, 1}, {-1, 0}} {
		Report(t.Context(), 0.9) // This context has no meter.
		Report(ctx, step[0])
		if m.Done() != step[1] {
			t.Errorf("after %v it shows %v", step[0], m.Done())
		}
	}
}
