// Package progress carries the progress of slow work from a plugin to a front
// end, inside a context. It knows neither of them.
package progress

import (
	"context"
	"math"
	"sync/atomic"
)

// Meter holds the latest report. A front end reads it at its own pace, so
// reporting never waits for drawing.
type Meter struct{ bits atomic.Uint64 }

type key struct{}

// With returns a context whose reports go to m.
func With(ctx context.Context, m *Meter) context.Context {
	return context.WithValue(ctx, key{}, m)
}

// Report records how much is done, if ctx has a meter.
func Report(ctx context.Context, done float64) {
	if m, ok := ctx.Value(key{}).(*Meter); ok && !math.IsNaN(done) {
		m.bits.Store(math.Float64bits(min(max(done, 0), 1)))
	}
}

// Done returns the latest report, from 0 to 1.
func (m *Meter) Done() float64 { return math.Float64frombits(m.bits.Load()) }
