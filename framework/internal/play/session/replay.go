package session

import (
	"context"
	"errors"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/play/replay"
)

// CanReview returns nil if the game can be gone over, and else why not.
func (s *Session) CanReview() error {
	if s.State() == framework.Playing {
		return errors.New("only a finished game can be reviewed")
	}
	return nil
}

// Replay deals a recorded game, to step through beside the one in progress. It
// reads only what never changes in a session, so it may run on any goroutine.
func (s *Session) Replay(ctx context.Context, r record.Record) (*replay.Replay, error) {
	setup, err := s.setupOf(r)
	if err != nil {
		return nil, err
	}
	return replay.New(ctx, s.config.Plugin, setup, r.Log, s.Notice)
}
