package framework

import (
	"context"

	"example.com/gridgame/framework/internal/play/progress"
)

// Progress tells the player how much of a slow deal or command is done, from 0
// to 1. Pass it the context that the work was given. It may be called often,
// and from any goroutine.
func Progress(ctx context.Context, done float64) {
	progress.Report(ctx, done)
}
