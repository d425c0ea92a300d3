package store

import "time"

// retry repeats a step that another program stands in the way of for a moment.
type retry struct {
	// passing reports whether an error may go away by itself. It is not asked about nil.
	passing func(error) bool
	// patience is the time that the pauses may add up to.
	patience time.Duration
	sleep    func(time.Duration)
}

// do runs step until it succeeds, fails for good, or patience runs out. It returns the
// last error. The pauses stay short, to find the gap between one reader and the next.
func (r retry) do(step func() error) error {
	const longestPause = 16 * time.Millisecond
	left, pause := r.patience, time.Millisecond
	for {
		err := step()
		if err == nil || left <= 0 || !r.passing(err) {
			return err
		}
		r.sleep(min(pause, left))
		left -= pause
		pause = min(2*pause, longestPause)
	}
}
