package store

import (
	"errors"
	"io/fs"
	"testing"
	"time"
)

func TestRetryWaitsOnlyForWhatMayPass(t *testing.T) {
	busy := errors.New("busy")
	for name, c := range map[string]struct {
		busyFor    time.Duration
		then, want error
		waited     time.Duration
	}{
		"free":              {},
		"busy for a moment": {busyFor: 5 * time.Millisecond, waited: 7 * time.Millisecond},
		"free at the last":  {busyFor: time.Second, waited: time.Second},
		"busy for good":     {busyFor: time.Hour, want: busy, waited: time.Second},
		"gone":              {then: fs.ErrNotExist, want: fs.ErrNotExist},
		"busy, then gone":   {busyFor: time.Millisecond, then: fs.ErrNotExist, want: fs.ErrNotExist, waited: time.Millisecond},
	} {
		var waited time.Duration
		err := retry{
			passing:  func(err error) bool { return errors.Is(err, busy) },
			patience: time.Second,
			sleep:    func(pause time.Duration) { waited += pause },
		}.do(func() error {
			if waited < c.busyFor {
				return busy
			}
			return c.then
		})
		if !errors.Is(err, c.want) || waited != c.waited {
			t.Errorf("%s: got %v after %v, want %v after %v", name, err, waited, c.want, c.waited)
		}
	}
}
