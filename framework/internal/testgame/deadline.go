package testgame

import (
	"runtime/debug"
	"testing"
	"time"
)

// Deadline is for a test that waits for another goroutine. If the test hangs, the run ends with
// the test's name and the stack of every goroutine. The limit is not a measure of speed.
func Deadline(t testing.TB) {
	const patience = 2 * time.Minute
	alarm := time.AfterFunc(patience, func() {
		debug.SetTraceback("all")
		panic(t.Name() + " is still waiting after " + patience.String())
	})
	t.Cleanup(func() { alarm.Stop() })
}
